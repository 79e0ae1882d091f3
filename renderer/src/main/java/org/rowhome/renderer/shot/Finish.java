package org.rowhome.renderer.shot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.style.Ramp;

/**
 * How surfaces become colours.
 *
 * @param palette 0xRRGGBB; empty for the style's own
 * @param outlineSteps how far down its ramp an outline goes
 * @param highlightSteps how far up its ramp a crease goes
 * @param flash the ramp that the building at the subject blinks in
 * @param jitterPx how far the corners of moving things wobble
 */
public record Finish(
        Look look,
        List<Integer> palette,
        int outlineSteps,
        int highlightSteps,
        double roughness,
        double jitterPx,
        @Nullable Ramp flash,
        Lens lens,
        Debug debug) {
    /** The shading model. */
    public enum Look {
        CEL,
        PALETTE,
        SPHERE
    }

    /** A view that shows how the picture is made. */
    public enum Debug {
        NONE,
        DEPTH,
        NORMALS,
        GROUPS,
        TEXEL_PHASE,
        TEXEL_GRID,
        TEXEL_DENSITY,
        UNLOCKED
    }

    /** Whether a debug view takes the place of light and lines. */
    public boolean isDiagram() {
        return debug != Debug.NONE && debug != Debug.UNLOCKED;
    }
}
