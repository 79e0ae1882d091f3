package org.rowhome.ingest.fetch;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.UUID;
import org.rowhome.ingest.error.InputException;

/** Replies on disk, by request. Only whole, checked replies get in. */
final class ReplyCache {
    private static final Duration KEPT_AT_LEAST = Duration.ofDays(30);
    private static final long MILLIS_BETWEEN_REQUESTS = 1000;

    /** A file lock keeps other processes out, but not this one's threads. */
    private static final Object TURN = new Object();

    /** Writes a reply into a file, and throws if it is of no use. */
    @FunctionalInterface
    interface Request {
        void into(Path file) throws IOException;
    }

    private final Path folder;
    private final Duration life;

    ReplyCache(FetchSettings settings) {
        folder = settings.cache();
        life = settings.cacheLife();
    }

    boolean has(String key) {
        Path file = fileOf(key);
        return !life.isZero() && Files.isRegularFile(file) && ageMillis(file) < life.toMillis();
    }

    /** Makes the request if it must. Requests to one service take turns, a second apart, across processes too. */
    Path get(String service, String key, Request request) throws IOException {
        if (has(key)) {
            return fileOf(key);
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw InputException.cannot("make the cache folder", folder, e);
        }
        Path turn = folder.resolve(service + ".turn");
        synchronized (TURN) {
            try (FileChannel channel = FileChannel.open(turn, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                if (!has(key)) {
                    if (channel.size() > 0) {
                        PoliteClient.pause(MILLIS_BETWEEN_REQUESTS - Math.max(0, ageMillis(turn)));
                    }
                    try {
                        store(key, request);
                    } finally {
                        channel.write(ByteBuffer.allocate(1), 0);
                    }
                }
            }
        }
        return fileOf(key);
    }

    private void store(String key, Request request) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.{reply,part}")) {
            for (Path file : files) {
                if (ageMillis(file) > Math.max(KEPT_AT_LEAST.toMillis(), life.toMillis())) {
                    Files.deleteIfExists(file);
                }
            }
        }
        Path partial = folder.resolve(UUID.randomUUID() + ".part");
        try {
            request.into(partial);
            Files.move(partial, fileOf(key), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private Path fileOf(String key) {
        return folder.resolve(UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)) + ".reply");
    }

    private static long ageMillis(Path file) {
        return System.currentTimeMillis() - file.toFile().lastModified();
    }
}
