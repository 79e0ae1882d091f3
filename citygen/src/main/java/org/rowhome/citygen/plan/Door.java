package org.rowhome.citygen.plan;

import org.jspecify.annotations.Nullable;

/**
 * A street door: the index of its wall, and how far along it the door's middle is.
 *
 * @param stoopTexels how far the steps, or the porch and its steps, stand out from the wall; 0 for a level door
 * @param porch whether a porch runs along the whole wall. Otherwise the steps are {@link #STOOP_WIDTH_TEXELS} wide
 * @param clearTexels the open ground between the wall and the curb, or the middle of the path that it faces
 * @param sharedAtTexels the end of the wall to which the steps run on, to meet the neighbour's; null if they are its own
 */
public record Door(
        int wall,
        int centreTexels,
        int stoopTexels,
        boolean porch,
        int clearTexels,
        @Nullable Integer sharedAtTexels) {
    public static final int STOOP_WIDTH_TEXELS = 24;
    /** How far a porch's steps stand out from its deck. */
    public static final int PORCH_STEPS_TEXELS = 12;

    public Door(int wall, int centreTexels, int stoopTexels, boolean porch, int clearTexels) {
        this(wall, centreTexels, stoopTexels, porch, clearTexels, null);
    }

    public Door sharingStoopAt(int texels) {
        return new Door(wall, centreTexels, stoopTexels, porch, clearTexels, texels);
    }

    /** Where the steps start, along the wall. */
    public int stepsFromTexels() {
        return sharedAtTexels != null && sharedAtTexels < centreTexels
                ? sharedAtTexels
                : centreTexels - STOOP_WIDTH_TEXELS / 2;
    }

    public int stepsToTexels() {
        return sharedAtTexels != null && sharedAtTexels > centreTexels
                ? sharedAtTexels
                : centreTexels + STOOP_WIDTH_TEXELS / 2;
    }
}
