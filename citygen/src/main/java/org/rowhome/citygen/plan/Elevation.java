package org.rowhome.citygen.plan;

/**
 * A building's heights, in pixels above the sidewalk.
 *
 * @param basePx the underside; 0 unless it is raised. Storeys are counted from the ground even so
 * @param floorPx the ground floor, which is the top of the stoop
 * @param eavePx the top of the walls, which for a flat roof is {@code heightPx}
 */
public record Elevation(
        int basePx, int floorPx, int groundStoreyPx, int storeyPx, int storeys, int eavePx, int heightPx) {
    private static final int WING_TOP_PX = 10;

    /** The same walls, from another underside. */
    public Elevation from(int otherBasePx) {
        return new Elevation(otherBasePx, floorPx, groundStoreyPx, storeyPx, storeys, eavePx, heightPx);
    }

    /** The same floors under a flat roof, without the top one. */
    Elevation lowered() {
        int top = floorOf(storeys - 1) + WING_TOP_PX;
        return new Elevation(basePx, floorPx, groundStoreyPx, storeyPx, storeys - 1, top, top);
    }

    /** The floor of a storey; the ground storey is 0. */
    public int floorOf(int storey) {
        return storey == 0 ? floorPx : floorPx + groundStoreyPx + (storey - 1) * storeyPx;
    }
}
