package org.rowhome.citygen.plan;

/**
 * A street door: the index of its wall, and how far along it the door's middle is.
 *
 * @param stoopTexels how far the steps, or the porch and its steps, stand out from the wall; 0 for a level door
 * @param porch whether a porch runs along the whole wall. Otherwise the steps are {@link #STOOP_WIDTH_TEXELS} wide
 * @param clearTexels the open ground between the wall and the curb
 */
public record Door(int wall, int centreTexels, int stoopTexels, boolean porch, int clearTexels) {
    public static final int STOOP_WIDTH_TEXELS = 24;
}
