package org.rowhome.citygen.export.gltf;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Bytes that wait in a temporary file, which is gone once this is closed or the process ends. */
final class Spool implements AutoCloseable {
    private static final int BUFFER_BYTES = 1 << 18;

    private final FileChannel file;
    private final OutputStream out;

    Spool() throws IOException {
        file = FileChannel.open(
                Files.createTempFile("rowhome-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES);
    }

    OutputStream out() {
        return out;
    }

    long size() throws IOException {
        out.flush();
        return file.size();
    }

    void copyTo(OutputStream target) throws IOException {
        out.flush();
        new BufferedInputStream(Channels.newInputStream(file.position(0)), BUFFER_BYTES).transferTo(target);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
