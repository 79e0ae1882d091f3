package org.rowhome.webapi.drawing;

import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.Studio;
import org.rowhome.webapi.rules.Gate;

/** Some OpenGL threads and the pictures that wait for them. A thread's context is made when its first picture comes. */
final class Lane implements AutoCloseable {
    private final String name;
    private final Gate gate;
    private final @Nullable Studio[] studios;
    private final int[] waiting;

    Lane(String name, int threads, int capacity, int retryAfterSeconds) {
        this.name = name;
        gate = new Gate(name + " pictures", capacity, retryAfterSeconds);
        studios = new Studio[threads];
        waiting = new int[threads];
    }

    String name() {
        return name;
    }

    int waiting() {
        return gate.inside();
    }

    <T> T draw(Function<Studio, T> work) {
        return gate.pass(() -> {
            int thread = join();
            try {
                return work.apply(studio(thread));
            } finally {
                leave(thread);
            }
        });
    }

    synchronized Studio studio(int thread) {
        Studio studio = Objects.requireNonNullElseGet(studios[thread], Studio::new);
        studios[thread] = studio;
        return studio;
    }

    /** The first of the shortest queues, so that a lone client always finds the meshes and shadows of its last picture. */
    private synchronized int join() {
        int best = 0;
        for (int thread = 1; thread < waiting.length; thread++) {
            best = waiting[thread] < waiting[best] ? thread : best;
        }
        waiting[best]++;
        return best;
    }

    private synchronized void leave(int thread) {
        waiting[thread]--;
    }

    @Override
    public synchronized void close() {
        Stream.of(studios).filter(Objects::nonNull).forEach(Studio::close);
    }
}
