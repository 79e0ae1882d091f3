package org.rowhome.webapi.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.error.InputException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/**
 * The service's folder, which one process holds at a time. Things are prepared in its scratch folder, and enter or
 * leave the rest by one rename, so a crash leaves nothing half done.
 */
public final class DataFolder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);

    private final Path root;
    private final Path scratch;
    private final FileChannel lock;

    public DataFolder(Path folder) {
        root = folder.toAbsolutePath().normalize();
        // A name that nobody's own folder has, since it is emptied at every start.
        scratch = root.resolve(".rowhome-scratch");
        try {
            Files.createDirectories(root);
            lock = FileChannel.open(root.resolve(".rowhome-lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock()) {
                lock.close();
                throw new IOException("another Rowhome service is using it");
            }
            FileSystemUtils.deleteRecursively(scratch);
            Files.createDirectories(scratch);
        } catch (IOException e) {
            throw InputException.cannot("use", folder, e);
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    public Path scratch() {
        return scratch;
    }

    public Path newScratchFolder() throws IOException {
        return Files.createDirectory(scratch.resolve(UUID.randomUUID().toString()));
    }

    public Path root() {
        return root;
    }

    Path subfolder(String name) {
        try {
            return Files.createDirectories(root.resolve(name));
        } catch (IOException e) {
            throw InputException.cannot("use", root.resolve(name), e);
        }
    }

    /** Takes a folder away in one step. */
    void remove(Path folder) throws IOException {
        discard(Files.move(folder, scratch.resolve(UUID.randomUUID().toString()), StandardCopyOption.ATOMIC_MOVE));
    }

    /** Deletes what is no longer needed, if it is there. */
    public void discard(Path path) {
        try {
            FileSystemUtils.deleteRecursively(path);
        } catch (IOException e) {
            LOG.warn("Could not delete {}", path, e);
        }
    }

    /** A message for a client, who has no business knowing where the service keeps its files. */
    public String withoutPaths(@Nullable String message) {
        return String.valueOf(message)
                .replaceAll(
                        Pattern.quote(root.toString()) + "[\\w./\\\\-]*" + Order.EXTRACTS + "[/\\\\]\\w+(\\.osm)?",
                        "the extract")
                .replaceAll(Pattern.quote(root.toString()) + "[\\w./\\\\-]*", "the file");
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
