package org.rowhome.ingest.error;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A file or its content cannot be used. */
public class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Names the file and, in plain words, what the system said about it. */
    public static InputException cannot(String verb, Path file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case EOFException _ -> "the file is truncated";
            default -> String.valueOf(cause.getMessage());
        };
        return new InputException("cannot " + verb + " " + file + ": " + reason, cause);
    }
}
