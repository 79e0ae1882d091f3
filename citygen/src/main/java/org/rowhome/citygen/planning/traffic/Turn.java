package org.rowhome.citygen.planning.traffic;

import java.util.Arrays;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;

/**
 * The way through a junction from one lane to another, even if it is straight on.
 *
 * @param awkwardness lower for the more natural way on: straight, and in line
 */
record Turn(Leg from, Leg to, double cosine, double leaveAt, double joinAt, double awkwardness) {
    private static final double STRAIGHT_COSINE = 0.8;
    private static final int SWING_TEXELS = 26;
    private static final int PIECES = 8;

    static Turn of(Leg from, Leg to) {
        double cosine = from.last().cosine(to.first());
        return new Turn(
                from,
                to,
                cosine,
                from.line.length() - from.within(from.to.mouthTexels() + SWING_TEXELS),
                to.within(to.from.mouthTexels() + SWING_TEXELS),
                1 - cosine + from.last().to().distance(to.first().from()) / 400);
    }

    boolean isStraight() {
        return cosine > STRAIGHT_COSINE;
    }

    /** A cubic curve, with both its ends. */
    Coordinate[] curve() {
        Coordinate start = from.line.exact(leaveAt, 0);
        Coordinate end = to.line.exact(joinAt, 0);
        Edge in = from.line.edgeAt(leaveAt);
        Edge out = to.line.edgeAt(joinAt);
        double handle = start.distance(end) * 0.42;
        boolean inLine = cosine > 0.999 && Math.abs((end.x - start.x) * in.outX() + (end.y - start.y) * in.outZ()) < 3;
        Coordinate[] curve = new Coordinate[inLine ? 2 : PIECES + 1];
        Arrays.setAll(curve, i -> {
            double t = i / (curve.length - 1.0);
            double arrived = t * t * (3 - 2 * t);
            double leaving = 3 * (1 - t) * (1 - t) * t * handle;
            double joining = 3 * (1 - t) * t * t * handle;
            return new Coordinate(
                    start.x + (end.x - start.x) * arrived + in.alongX() * leaving - out.alongX() * joining,
                    start.y + (end.y - start.y) * arrived + in.alongZ() * leaving - out.alongZ() * joining);
        });
        return curve;
    }
}
