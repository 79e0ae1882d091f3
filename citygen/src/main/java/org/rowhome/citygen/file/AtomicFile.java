package org.rowhome.citygen.file;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.rowhome.ingest.error.InputException;

/** Writes a file whole or not at all. */
public final class AtomicFile {
    /** Produces a file's bytes, and leaves the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;

        static byte[] inMemory(Content content) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try {
                content.writeTo(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return bytes.toByteArray();
        }
    }

    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

    static {
        // Ctrl-C skips the finally blocks.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> UNFINISHED.forEach(partial -> partial.toFile().delete())));
    }

    private AtomicFile() {}

    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // The rename would put a file in its place.
                throw new IOException("it is a pipe or a device; name an ordinary file");
            }
            // A link is written through, and stays a link.
            Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
            Path partial = target.resolveSibling(
                    ".rowhome-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
            UNFINISHED.add(partial);
            try (FileChannel channel =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(new EagerlyFlushed(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(false);
                Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
                UNFINISHED.remove(partial);
            }
        } catch (IOException e) {
            throw InputException.cannot("write", file, e);
        }
    }
}
