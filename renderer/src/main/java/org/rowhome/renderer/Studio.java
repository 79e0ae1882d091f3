package org.rowhome.renderer;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.shot.Shot;

/** Takes pictures with no display, for any number of threads. OpenGL runs on a thread of its own, and starts at once. */
public final class Studio implements AutoCloseable {
    private record Gl(GlContext context, Renderer renderer) {}

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        Thread daemon = new Thread(work, "opengl");
        daemon.setDaemon(true);
        return daemon;
    });
    private final CompletableFuture<Gl> gl =
            CompletableFuture.supplyAsync(() -> new Gl(GlContext.openHeadless(), new Renderer()), thread);

    /** The canvas, before it is enlarged by the shot's scale. */
    public Picture take(City city, Shot shot) {
        Staging staging = Staging.of(city, shot);
        return Futures.await(gl.thenApplyAsync(started -> started.renderer().draw(staging), thread));
    }

    public byte[] png(City city, Shot shot) {
        return Png.encode(take(city, shot), shot.scale());
    }

    /** The driver's name for what draws. Throws if OpenGL could not be started. */
    public String device() {
        return Futures.await(gl.thenApplyAsync(started -> started.context().device(), thread));
    }

    @Override
    public void close() {
        gl.thenAcceptAsync(
                        started -> {
                            started.renderer().close();
                            started.context().close();
                        },
                        thread)
                .exceptionally(neverStarted -> null)
                .join();
        thread.shutdown();
    }
}
