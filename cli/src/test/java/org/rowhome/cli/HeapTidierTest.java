package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.rowhome.ingest.testing.TestFiles;

class HeapTidierTest {
    /** Passes a gigabyte through a cache of 50 MB, and prints the most megabytes that the old generation held. */
    static final class Churn {
        static void main(String[] args) {
            HeapTidier tidier = new HeapTidier();
            byte[][] cache = new byte[500][];
            long most = 0;
            for (int i = 0; i < 10_000; i++) {
                cache[i % cache.length] = new byte[100_000];
                if (args[0].equals("tidied")) {
                    tidier.look();
                }
                most = Math.max(most, HeapTidier.oldBytes());
            }
            IO.println(most >> 20);
        }
    }

    @Test
    void garbageDoesNotPileUpUnderTheCommandsFlags() throws IOException {
        assertThat(mostMegabytes("tidied")).isBetween(50, 260);
        assertThat(mostMegabytes("left alone"))
                .as("or the tidier is no longer needed")
                .isGreaterThan(400);
    }

    private static int mostMegabytes(String how) throws IOException {
        Process churn = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "@" + TestFiles.inProject("packaging/jvm/every-command.args"),
                        "-Xmx2g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Churn.class.getName(),
                        how)
                .redirectErrorStream(true)
                .start();
        return Integer.parseInt(churn.inputReader().readAllAsString().strip());
    }
}
