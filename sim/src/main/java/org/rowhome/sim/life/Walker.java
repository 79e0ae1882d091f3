package org.rowhome.sim.life;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.math.Vector2D;
import org.rowhome.citygen.plan.Route;

/**
 * Someone on their way along a line, before they have made room for anyone else.
 *
 * @param way 1 or -1
 * @param rightTexels how far to their right of the line they like to keep
 */
record Walker(Role role, Route route, double along, int way, double rightTexels, double heightPx) {
    private static final int LOOK_AHEAD_TEXELS = 9;

    /** The slower keep farther right, so that of any two it is settled which passes on which side. */
    static double lane(double texelsPerSecond) {
        return Math.min(1, Math.pow(0.85 * Strollers.TEXELS_PER_SECOND / texelsPerSecond, 2))
                * Sidewalks.SIDESTEP_TEXELS;
    }

    /** The line's direction. It is under a texel long where the line doubles back, so that nobody jumps across it. */
    Vector2D forward() {
        return new Vector2D(
                        route.exact(along - way * LOOK_AHEAD_TEXELS, 0),
                        route.exact(along + way * LOOK_AHEAD_TEXELS, 0))
                .divide(2 * LOOK_AHEAD_TEXELS);
    }

    Coordinate at() {
        Coordinate on = route.exact(along, 0);
        Vector2D forward = forward();
        return new Coordinate(on.x - forward.getY() * rightTexels, on.y + forward.getX() * rightTexels);
    }

    /** As far as the line has room for. */
    Walker shifted(double aheadTexels, double moreRightTexels) {
        return new Walker(
                role,
                route,
                Math.max(0, Math.min(route.length(), along + way * aheadTexels)),
                way,
                Math.max(
                        -Sidewalks.SIDESTEP_TEXELS, Math.min(Sidewalks.SIDESTEP_TEXELS, rightTexels + moreRightTexels)),
                heightPx);
    }
}
