package org.rowhome.citygen.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.rowhome.ingest.error.InputException;

/** Changes to folders, with errors that a user can read. */
public final class Folders {
    private Folders() {}

    /** Writes a file whole or not at all, and makes the folders above it. */
    public static void save(Path file, byte[] content) {
        makeFor(file);
        AtomicFile.write(file, out -> out.write(content));
    }

    public static void makeFor(Path file) {
        try {
            Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException e) {
            throw InputException.cannot("make the folder for", file, e);
        }
    }

    /** Renames a file or a folder, which takes the place of any file of that name. */
    public static void move(Path from, Path to) {
        makeFor(to);
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw InputException.cannot("write", to, e);
        }
    }

    /** Removes a folder and all in it, if it is there. */
    public static void remove(Path folder) {
        try {
            if (Files.exists(folder)) {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException e) {
            throw InputException.cannot("remove", folder, e);
        }
    }
}
