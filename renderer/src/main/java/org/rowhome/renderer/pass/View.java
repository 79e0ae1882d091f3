package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.Program;

/**
 * A rectangle of a projection's world pixels that is being drawn.
 *
 * @param baseDepth a whole depth near what is seen, from which the buffers count
 */
public record View(Projection projection, PixelRect rect, int baseDepth) {
    /** As in {@code view.glsl}. */
    static final int DEPTH_STEPS = 16;

    static final int DEPTH_MIDDLE = 1 << 23;
    /** What 24 bits of such steps span. */
    static final int DEPTH_RANGE = 2 * DEPTH_MIDDLE / DEPTH_STEPS;

    /** Coarse, so that stored depths stay good through a long pan. */
    private static final int BASE_DEPTH_STEP = 1 << 16;

    public static View of(Projection projection, PixelRect rect) {
        double ground = projection.depthAt(rect.left(), rect.top() + rect.height() / 2.0, 0);
        return new View(projection, rect, (int) Math.round(ground / BASE_DEPTH_STEP) * BASE_DEPTH_STEP);
    }

    /** Sets the uniforms of {@code view.glsl}. */
    Program describeTo(Program program) {
        return program.use()
                .set("toPixels", projection.toPixels())
                .set("toPlan", projection.toPlan())
                .set("viewOrigin", rect.left(), rect.top(), baseDepth, projection.level());
    }

    /** Adds a rectangle of world pixels as the first four words that {@code rect.vert} reads. */
    void add(PixelRect area, IntArrayList words) {
        words.addElements(
                words.size(),
                new int[] {area.left() - rect.left(), area.top() - rect.top(), area.width(), area.height()});
    }
}
