package org.rowhome.citygen.file;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.Futures;

/** Has the disk take a large file while it is still being written, so that the last wait for it is short. */
final class EagerlyFlushed extends FilterOutputStream {
    private static final int STEP_BYTES = 8 << 20;

    private final FileChannel channel;
    private CompletableFuture<Void> flushing = CompletableFuture.completedFuture(null);
    private long unflushed;

    EagerlyFlushed(FileChannel channel) {
        super(Channels.newOutputStream(channel));
        this.channel = channel;
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        out.write(bytes, start, length);
        unflushed += length;
        if (unflushed > STEP_BYTES && flushing.isDone()) {
            unflushed = 0;
            flushing = flushing.thenRunAsync(() -> {
                try {
                    channel.force(false);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
    }

    /** The system reports a failure only once, so one that came in the background is thrown here. */
    @Override
    public void flush() throws IOException {
        try {
            Futures.await(flushing);
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
