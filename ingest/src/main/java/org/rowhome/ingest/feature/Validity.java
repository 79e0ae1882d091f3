package org.rowhome.ingest.feature;

import java.awt.geom.Line2D;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** JTS's test of validity, with a short cut for the small, plain rings that nearly all outlines are. */
public final class Validity {
    /** Up to this size, comparing every pair of sides is quicker than a full check. */
    private static final int FEW_POINTS = 64;

    private Validity() {}

    public static boolean isValid(Geometry area) {
        return (area.getNumGeometries() == 1 && area.getGeometryN(0) instanceof Polygon polygon && isPlain(polygon))
                || area.isValid();
    }

    private static boolean isPlain(Polygon polygon) {
        return polygon.getNumInteriorRing() == 0
                && polygon.getNumPoints() <= FEW_POINTS
                && polygon.getArea() > 0
                && !touchesItself(polygon.getExteriorRing().getCoordinates());
    }

    private static boolean touchesItself(Coordinate[] ring) {
        int sides = ring.length - 1;
        for (int i = 0; i < sides; i++) {
            for (int j = i + 2; j < (i == 0 ? sides - 1 : sides); j++) {
                if (Envelope.intersects(ring[i], ring[i + 1], ring[j], ring[j + 1])
                        && Line2D.linesIntersect(
                                ring[i].x,
                                ring[i].y,
                                ring[i + 1].x,
                                ring[i + 1].y,
                                ring[j].x,
                                ring[j].y,
                                ring[j + 1].x,
                                ring[j + 1].y)) {
                    return true;
                }
            }
        }
        return false;
    }
}
