package org.rowhome.viewer;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.GifWriter;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.viewer.hud.Hud;

/**
 * Records a walk as a GIF. Its camera holds still until the player nears the edge, because a frame that scrolls costs as
 * much as thirty that do not.
 */
final class Film implements AutoCloseable {
    private static final Shot.Size SIZE = new Shot.Size(480, 270);

    private final Viewer viewer;
    private final OutputStream out;
    private final GifWriter gif;
    private final Hud hud = new Hud(null);
    private Camera held;

    Film(Viewer viewer, Path file, int framesPerSecond) throws IOException {
        this.viewer = viewer;
        out = Files.newOutputStream(file);
        gif = new GifWriter(out, 1, framesPerSecond);
    }

    void shoot() {
        Picture picture = viewer.picture(this::steadied);
        hud.overWalk(viewer.game(), SIZE).forEach(panel -> paste(panel, picture));
        try {
            gif.write(picture);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Camera steadied(Camera following) {
        PixelRect canvas = following.canvas();
        int x = canvas.left() + canvas.width() / 2;
        int y = canvas.top() + canvas.height() / 2;
        if (held == null
                || !held.angle().equals(following.angle())
                || Math.abs(x - held.canvas().left() - SIZE.width() / 2) > SIZE.width() * 0.4
                || Math.abs(y + 12 - held.canvas().top() - SIZE.height() / 2) > SIZE.height() * 0.36) {
            held = Camera.centredOn(following.angle(), 0, SIZE, x, y);
        }
        return held;
    }

    private static void paste(Panel panel, Picture picture) {
        Map<Integer, Integer> nearest = new HashMap<>();
        List<Integer> colours = picture.palette().colours();
        for (int i = 0; i < panel.argb().length; i++) {
            if (panel.argb()[i] != 0) {
                int index = nearest.computeIfAbsent(
                        panel.argb()[i],
                        argb -> IntStream.range(0, colours.size())
                                .boxed()
                                .min(Comparator.comparingInt(each -> difference(argb, colours.get(each))))
                                .orElseThrow());
                picture.fill(
                        new PixelRect(panel.left() + i % panel.width(), panel.top() + i / panel.width(), 1, 1), index);
            }
        }
    }

    private static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> (one >> shift & 255) - (other >> shift & 255))
                .map(gap -> gap * gap)
                .sum();
    }

    @Override
    public void close() throws IOException {
        try (out;
                gif) {
            gif.finish();
        }
    }
}
