package org.rowhome.webapi.drawing;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.Studio;
import org.rowhome.webapi.rules.Gate;

/** One OpenGL thread and the pictures that wait for it. Its context is made when the first picture comes. */
final class Lane implements AutoCloseable {
    private final String name;
    private final Gate gate;
    private @Nullable Studio studio;

    Lane(String name, int capacity, int retryAfterSeconds) {
        this.name = name;
        gate = new Gate(name + " pictures", capacity, retryAfterSeconds);
    }

    String name() {
        return name;
    }

    int waiting() {
        return gate.inside();
    }

    <T> T draw(Function<Studio, T> work) {
        return gate.pass(() -> work.apply(studio()));
    }

    synchronized Studio studio() {
        if (studio == null) {
            studio = new Studio();
        }
        return studio;
    }

    @Override
    public synchronized void close() {
        if (studio != null) {
            studio.close();
        }
    }
}
