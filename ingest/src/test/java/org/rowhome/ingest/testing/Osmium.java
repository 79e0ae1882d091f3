package org.rowhome.ingest.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** osmium-tool, as an independent writer and reader of map files. */
public final class Osmium {
    private Osmium() {}

    /** Runs a command that writes {@code output}. Skips the test where osmium is not installed. */
    public static Path write(Path output, Object... arguments) {
        List<String> command = Stream.concat(
                        Stream.concat(Stream.of("osmium"), Stream.of(arguments)), Stream.of("-O", "-o", output))
                .map(String::valueOf)
                .toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(said).isZero();
            return output;
        } catch (IOException e) {
            return Assumptions.abort("osmium is not installed");
        }
    }
}
