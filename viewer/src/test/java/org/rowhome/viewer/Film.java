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
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.room.Station;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.GifWriter;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.room.Visit;
import org.rowhome.sim.walk.Footing;
import org.rowhome.viewer.hud.Hints;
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
    private Vector3d aim = new Vector3d();
    private Optional<Visit> room = Optional.empty();
    private ViewAngle angle;

    Film(Viewer viewer, Path file, int framesPerSecond) throws IOException {
        this.viewer = viewer;
        out = Files.newOutputStream(file);
        gif = new GifWriter(out, 1, framesPerSecond);
    }

    void shoot() {
        Picture picture = viewer.picture(this::steadied);
        hud.overWalk(viewer.game(), SIZE, Hints.KEYBOARD, false).forEach(panel -> paste(panel, picture));
        try {
            gif.write(picture);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It aims at the middle of a room, and outdoors a little ahead of the player. */
    private Camera steadied(Camera following) {
        Footing at = viewer.game().player().footing();
        Optional<Visit> visit = Visit.of(at);
        Vector3d player = following.projection().project(at.x(), at.heightPx() + 30, at.z());
        double right = player.x - aim.x;
        double down = player.y - aim.y;
        boolean astray = Math.abs(right) > SIZE.width() * 0.36 || Math.abs(down) > SIZE.height() * 0.34;
        boolean arrived = visit.isPresent() && !visit.equals(room);
        if (arrived) {
            Spot middle = at.indoors() instanceof Station station
                    ? station.axes().spot(0, -70)
                    : visit.get().middle();
            aim = following
                    .projection()
                    .project(middle.x(), visit.get().floorPx() + 16, middle.z())
                    .lerp(player, 0.3);
        } else if (!following.angle().equals(angle) || Math.hypot(right, down) > SIZE.width() / 2.0) {
            aim = player;
        } else if (astray) {
            aim = player.add(right / 2, down / 2, 0);
        }
        room = visit;
        angle = following.angle();
        return Camera.centredOn(angle, 0, SIZE, Math.rint(aim.x), Math.rint(aim.y));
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
