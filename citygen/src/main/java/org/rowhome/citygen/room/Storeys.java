package org.rowhome.citygen.room;

import org.jspecify.annotations.Nullable;

/**
 * The floors of a building or a station, and the straight flights between them, one above another.
 *
 * @param stairs they climb as V grows; null if there is one floor
 */
public record Storeys(
        int count, int lowestPx, int stepPx, @Nullable Rect stairs) {
    private static final int MAX_STEP_PX = 10;

    public int floorPx(int storey) {
        return lowestPx + storey * stepPx;
    }

    /** Someone on the stairs belongs to the nearer floor. */
    public int nearest(double heightPx) {
        return Math.max(0, Math.min(count - 1, (int) Math.round((heightPx - lowestPx) / stepPx)));
    }

    /** The floor or stair that someone at a height would step onto; NaN if there is none within a step. */
    public double underfoot(double u, double v, double fromPx) {
        double found = floorPx(nearest(fromPx));
        if (stairs != null && stairs.contains(u, v)) {
            double climbed = (v - stairs.v0()) / stairs.depth() * stepPx;
            found = floorPx(Math.min(count - 2, nearest(fromPx - climbed))) + climbed;
        }
        return Math.abs(found - fromPx) <= MAX_STEP_PX ? found : Double.NaN;
    }
}
