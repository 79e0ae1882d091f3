package org.rowhome.webapi.http;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.Locale;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;

/** The files that a request brings. */
final class Bodies {
    @FunctionalInterface
    interface Reader {
        void read(InputStream file) throws IOException;
    }

    private Bodies() {}

    /** Each file of a multipart form, or else the body, whatever its content type. */
    static void forEachFile(HttpServletRequest request, DataSize limit, Reader reader) throws IOException {
        if (request.getContentLengthLong() > limit.toBytes()) {
            throw Refusal.tooLarge("this upload", limit);
        }
        if (!String.valueOf(request.getContentType()).toLowerCase(Locale.ROOT).startsWith("multipart/")) {
            reader.read(request.getInputStream());
            return;
        }
        for (Part part : parts(request, limit)) {
            if (part.getSubmittedFileName() == null) {
                throw new OptionException(part.getName(), "a form may hold only files; options go in the query string");
            }
            try (InputStream file = part.getInputStream()) {
                reader.read(file);
            }
        }
    }

    private static Collection<Part> parts(HttpServletRequest request, DataSize limit) throws IOException {
        try {
            return request.getParts();
        } catch (IllegalStateException overTheLimit) {
            throw Refusal.tooLarge("this upload", limit);
        } catch (IOException | ServletException e) {
            // The form's own faults have classes of their own, and the disk's do not.
            if (NestedExceptionUtils.getMostSpecificCause(e) instanceof IOException cause
                    && cause.getClass() == IOException.class) {
                throw cause;
            }
            throw new Refusal(HttpStatus.BAD_REQUEST, "the multipart form cannot be read");
        }
    }
}
