package org.rowhome.webapi.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.rowhome.citygen.file.AtomicFile;
import tools.jackson.databind.json.JsonMapper;

/** One stored city's files. Which of them exist says how far its job came. */
record CityFolder(Path path) {
    private static final JsonMapper JSON = new JsonMapper();

    Path cityFile() {
        return path.resolve("city.city");
    }

    Path extractFolder() {
        return path.resolve(Order.EXTRACTS);
    }

    List<Path> extracts() throws IOException {
        try (Stream<Path> files = Files.list(extractFolder())) {
            return files.sorted().toList();
        }
    }

    boolean hasOrder() {
        return Files.exists(path.resolve("order.json"));
    }

    Order order() {
        return JSON.readValue(path.resolve("order.json"), Order.class);
    }

    void writeOrder(Order order) {
        AtomicFile.write(path.resolve("order.json"), out -> out.write(JSON.writeValueAsBytes(order)));
    }

    Optional<String> failure() throws IOException {
        Path file = path.resolve("failure.txt");
        return Files.exists(file) ? Optional.of(Files.readString(file)) : Optional.empty();
    }

    void writeFailure(String reason) {
        AtomicFile.write(path.resolve("failure.txt"), out -> out.write(reason.getBytes(StandardCharsets.UTF_8)));
    }

    /** Counts one more start of the job, and returns how many there have been. */
    long countStart() throws IOException {
        return Files.size(Files.write(
                path.resolve("starts"), new byte[] {'|'}, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
    }
}
