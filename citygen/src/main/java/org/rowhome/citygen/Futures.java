package org.rowhome.citygen;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Waits for background work as if it had been done on this thread. */
public final class Futures {
    private Futures() {}

    /** Rethrows the work's own exception, so that its message reaches the user. */
    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
