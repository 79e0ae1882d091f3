package org.rowhome.renderer;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Supplier;
import org.rowhome.citygen.Futures;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.image.GifWriter;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Shot;

/**
 * Takes pictures with no display, for any number of threads. OpenGL runs on a thread of its own, and starts at once. A
 * poster or an animation takes its turn part by part, so a small picture never waits for the whole of one.
 */
public final class Studio implements AutoCloseable {
    /** A GIF's frames are each in memory whole. */
    private static final long MAX_GIF_FRAME_PIXELS = 4096L * 4096;

    private record Gl(GlContext context, Renderer renderer) {}

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("opengl").daemon().factory());
    private final CompletableFuture<Gl> gl;

    public Studio() {
        this(Renderer::new);
    }

    Studio(Supplier<Renderer> renderer) {
        gl = CompletableFuture.supplyAsync(() -> new Gl(GlContext.openHeadless(), renderer.get()), thread)
                .thenApplyAsync(
                        started -> {
                            started.renderer().warmUp();
                            return started;
                        },
                        thread);
    }

    /** The canvas, before it is enlarged by the shot's scale and without the lens. */
    public Picture take(City city, Shot shot) {
        Print print = new Print(this, city, shot);
        return print.area(print.canvas());
    }

    /** Any rectangle of a staging's world pixels. */
    public Picture take(Staging staging, PixelRect area) {
        if (Math.max(area.width(), area.height()) <= Renderer.MAX_PART_PX) {
            return withRenderer(renderer -> renderer.draw(staging, area));
        }
        Picture picture = new Picture(area.width(), area.height(), staging.palette());
        for (PixelRect part : area.tiles(Renderer.MAX_PART_PX, Renderer.MAX_PART_PX)) {
            picture.paste(
                    take(staging, part).indices(), part.left() - area.left(), part.top() - area.top(), part.width());
        }
        return picture;
    }

    public byte[] png(City city, Shot shot) {
        return AtomicFile.Content.inMemory(out -> writePng(city, shot, out));
    }

    public byte[] gif(City city, Shot shot) {
        return AtomicFile.Content.inMemory(out -> writeGif(city, shot, out));
    }

    /** In bands, so that memory does not grow with the picture's height. */
    public void writePng(City city, Shot shot, OutputStream out) throws IOException {
        if (shot.duration() > 0) {
            throw new OptionException("duration", "an animation is a GIF, not a PNG");
        }
        new Print(this, city, shot).writePng(out);
    }

    /** In the palette, and so without the lens. One frame if the shot has no duration. */
    public void writeGif(City city, Shot shot, OutputStream out) throws IOException {
        if ((long) shot.size().width() * shot.size().height() * shot.scale() * shot.scale() > MAX_GIF_FRAME_PIXELS) {
            throw new OptionException("size", "a GIF has at most " + MAX_GIF_FRAME_PIXELS + " pixels");
        }
        try (GifWriter gif = new GifWriter(out, shot.scale(), shot.fps())) {
            for (int frame = 0; frame < shot.frames(); frame++) {
                gif.write(take(city, shot.frame(frame)));
            }
            gif.finish();
        }
    }

    /** The driver's name for what draws. Throws if OpenGL could not be started. */
    public String device() {
        return Futures.await(gl.thenApplyAsync(started -> started.context().device(), thread));
    }

    /** Starts on the meshes of a picture that is about to be taken. Whatever fails here fails again then. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void prepare(Staging staging) {
        gl.thenAcceptAsync(started -> started.renderer().prepare(staging), thread);
    }

    <T> T withRenderer(Function<Renderer, T> work) {
        return Futures.await(gl.thenApplyAsync(started -> work.apply(started.renderer()), thread));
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
