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
    /** The floor of a storey; the ground storey is 0. */
    public int floorOf(int storey) {
        return storey == 0 ? floorPx : floorPx + groundStoreyPx + (storey - 1) * storeyPx;
    }
}
