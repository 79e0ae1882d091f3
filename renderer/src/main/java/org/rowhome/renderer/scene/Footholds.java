package org.rowhome.renderer.scene;

import java.util.HashSet;
import java.util.Set;
import org.joml.Vector2i;

/** Snaps actors to whole pixels. From one frame to the next it holds each to its pixel a little past the halfway line. */
public final class Footholds {
    private static final double HELD_PX = 0.5 + 0.15;

    /** Off the half, where whole texels put lanes and sidewalks: a mover that runs along it would flicker. */
    private static final double ROUNDING = 0.5 + 1.0 / 61;

    private final Set<Vector2i> before;
    private final Set<Vector2i> now = new HashSet<>();

    /** For a frame that follows no other. */
    public Footholds() {
        this(Set.of());
    }

    private Footholds(Set<Vector2i> before) {
        this.before = before;
    }

    /** For the frame after this one. */
    public Footholds next() {
        return new Footholds(now);
    }

    /** Actors have no names, so the nearest pixel that one stood on is taken for its own. */
    Vector2i snap(double x, double y) {
        Vector2i pixel = new Vector2i((int) Math.floor(x + ROUNDING), (int) Math.floor(y + ROUNDING));
        Vector2i held = null;
        for (int i = 0; i < 9 && !before.isEmpty(); i++) {
            Vector2i near = new Vector2i(pixel).add(i % 3 - 1, i / 3 - 1);
            if (before.contains(near) && (held == null || near.gridDistance(pixel) < held.gridDistance(pixel))) {
                held = near;
            }
        }
        if (held != null) {
            pixel.set(
                    Math.abs(x - held.x) < HELD_PX ? held.x : pixel.x,
                    Math.abs(y - held.y) < HELD_PX ? held.y : pixel.y);
        }
        now.add(pixel);
        return pixel;
    }
}
