package org.rowhome.webapi;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.InputException;

/** The service's cities, which are generated one at a time and kept as files. */
final class CityLibrary {
    private static final int ID_BYTES = 8;

    private final Path folder;
    private final ExecutorService generator = Executors.newSingleThreadExecutor();
    private final Map<String, CompletableFuture<City>> cities = new ConcurrentHashMap<>();

    CityLibrary(Path folder, List<Path> offered) {
        this.folder = folder;
        try (Stream<Path> stored = Files.list(Files.createDirectories(folder))) {
            for (Path file : Stream.concat(stored.filter(path -> path.toString().endsWith(".city")), offered.stream())
                    .toList()) {
                cities.put(
                        file.getFileName().toString().replaceFirst("\\..*", ""),
                        CompletableFuture.completedFuture(Cities.load(file, GenerateOptions.defaults())));
            }
        } catch (IOException e) {
            throw InputException.cannot("use", folder, e);
        }
    }

    /** The same extract and options give the same id, and no second run. */
    String add(InputStream extract, GenerateOptions options) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(options.toString().getBytes(StandardCharsets.UTF_8));
        Path upload = Files.createTempFile(folder, "upload-", "");
        Files.copy(new DigestInputStream(extract, digest), upload, StandardCopyOption.REPLACE_EXISTING);
        String id = HexFormat.of().formatHex(digest.digest(), 0, ID_BYTES);
        cities.computeIfAbsent(
                        id, unused -> CompletableFuture.supplyAsync(() -> generate(id, upload, options), generator))
                .handle((city, failure) -> upload.toFile().delete())
                .getNow(false);
        return id;
    }

    Optional<CompletableFuture<City>> find(String id) {
        return Optional.ofNullable(cities.get(id));
    }

    private City generate(String id, Path upload, GenerateOptions options) {
        try {
            City city = Cities.generate(List.of(upload), options);
            CityFile.write(city, folder.resolve(id + ".city"));
            return city;
        } catch (InputException e) {
            throw new InputException(String.valueOf(e.getMessage()).replace(upload.toString(), "the upload"), e);
        }
    }
}
