package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.testing.TestFiles;

class HeapTidierTest {
    /** Passes a gigabyte through a cache of 50 MB, and prints the most megabytes that the old generation held. */
    static final class Churn {
        static void main(String[] args) {
            HeapTidier tidier = HeapTidier.of(args[1]);
            byte[][] cache = new byte[500][];
            long most = 0;
            for (int i = 0; i < 10_000; i++) {
                cache[i % cache.length] = new byte[100_000];
                if (args[0].equals("tidied")) {
                    tidier.look();
                }
                most = Math.max(most, tidier.oldBytes());
            }
            IO.println(most >> 20);
        }
    }

    @ParameterizedTest
    @CsvSource({"short, 260, 400", "walk, 160, 200"})
    void garbageDoesNotPileUpUnderACommandsFlags(String flags, int mostTidied, int leastLeftAlone) throws IOException {
        assertThat(mostMegabytes("tidied", flags)).isBetween(50, mostTidied);
        assertThat(mostMegabytes("left alone", flags))
                .as("or the tidier is no longer needed")
                .isGreaterThan(leastLeftAlone);
    }

    private static int mostMegabytes(String how, String flags) throws IOException {
        Process churn = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + TestFiles.inProject("packaging/jvm/every-command.args"),
                        "@" + TestFiles.inProject("packaging/jvm/" + flags + ".args"),
                        "-Xmx2g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Churn.class.getName(),
                        how,
                        flags)
                .redirectErrorStream(true)
                .start();
        return Integer.parseInt(churn.inputReader().readAllAsString().strip());
    }
}
