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

    @Test
    void garbageDoesNotPileUpUnderTheCommandsFlags() throws IOException {
        assertThat(mostMegabytes("tidied", "short")).isBetween(50, 260);
        assertThat(mostMegabytes("left alone", "short"))
                .as("or the tidier is no longer needed")
                .isGreaterThan(400);
    }

    @Test
    void norDoesItUnderAWalksFlags() throws IOException {
        assertThat(mostMegabytes("tidied", "walk")).isBetween(50, 160);
        assertThat(mostMegabytes("left alone", "walk"))
                .as("or the tidier is no longer needed")
                .isGreaterThan(200);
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
