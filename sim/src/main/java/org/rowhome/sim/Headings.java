package org.rowhome.sim;

import org.locationtech.jts.geom.Coordinate;

/** Directions as figures take them: 0 degrees is east, and 90 south. */
public final class Headings {
    private Headings() {}

    public static int of(double x, double z) {
        return (int) Math.round(Math.toDegrees(StrictMath.atan2(z, x)));
    }

    public static int of(Coordinate from, Coordinate to) {
        return of(to.x - from.x, to.y - from.y);
    }
}
