package org.rowhome.citygen.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs other programs for tests. */
public final class Programs {
    private Programs() {}

    /** Gives all that it printed, and fails unless it exits with 0. */
    public static String run(Path folder, Object... command) throws IOException, InterruptedException {
        Path log = Files.createTempFile("rowhome-", ".log");
        Process process = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ended", command[0])
                    .isTrue();
            String printed = Files.readString(log);
            assertThat(process.exitValue()).as(printed).isZero();
            return printed;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
