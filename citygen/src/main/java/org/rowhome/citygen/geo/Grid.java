package org.rowhome.citygen.geo;

/** The units of the plan. */
public final class Grid {
    public static final int TEXELS_PER_METRE = 16;

    /** The length of one pixel of height, in texels: what makes the home view's edges exact 2:1 stairs. */
    public static final double TEXELS_PER_HEIGHT_PX = Math.sqrt(2.0 / 3.0);

    public static final double HEIGHT_PX_PER_METRE = TEXELS_PER_METRE / TEXELS_PER_HEIGHT_PX;

    /** The carriageway is at height 0, and the land behind the curb at this height. */
    public static final int CURB_PX = 3;

    /** The height to which a building is cut when it hides the subject. */
    public static final int STUB_PX = CURB_PX + 20;

    private Grid() {}

    public static int texels(double metres) {
        return (int) Math.round(metres * TEXELS_PER_METRE);
    }

    public static int heightPx(double metres) {
        return (int) Math.round(metres * HEIGHT_PX_PER_METRE);
    }
}
