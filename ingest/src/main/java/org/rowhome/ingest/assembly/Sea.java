package org.rowhome.ingest.assembly;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.strtree.STRtree;

/** Finds the sea from coastlines, which have the land on their left. */
final class Sea {
    private static final double ON_LINE_METRES = 1e-3;
    private static final int SIDES_ASKED_PER_RING = 50;

    private final STRtree segments = new STRtree();

    private Sea(List<LineString> coast) {
        for (LineString line : coast) {
            Coordinate[] points = line.getCoordinates();
            for (int i = 1; i < points.length; i++) {
                segments.insert(new Envelope(points[i - 1], points[i]), new LineSegment(points[i - 1], points[i]));
            }
        }
    }

    /** The regions of the frame that lie mostly on the coast's right. */
    static List<Polygon> regions(List<LineString> coast, MapFrame frame) {
        CutOutline outline = new CutOutline(Rings.distinct(coast), frame);
        Sea sea = new Sea(outline.lines());
        return outline.regions(outline.mended()).stream().filter(sea::isWet).toList();
    }

    private boolean isWet(Polygon region) {
        // In normal form, every ring has the region on its right.
        Polygon normal = (Polygon) region.norm();
        double agreement = agreement(normal.getExteriorRing());
        for (int i = 0; i < normal.getNumInteriorRing(); i++) {
            agreement += agreement(normal.getInteriorRingN(i));
        }
        return agreement > 0;
    }

    /** About how many metres of the ring run with the coast, less those that run against it. */
    private double agreement(LineString ring) {
        Coordinate[] points = ring.getCoordinates();
        int stride = 1 + points.length / SIDES_ASKED_PER_RING;
        double metres = 0;
        for (int i = 1; i < points.length; i += stride) {
            LineSegment side = new LineSegment(points[i - 1], points[i]);
            Coordinate middle = side.midPoint();
            Envelope around = new Envelope(middle);
            around.expandBy(ON_LINE_METRES);
            for (Object found : segments.query(around)) {
                LineSegment coast = (LineSegment) found;
                if (coast.distance(middle) < ON_LINE_METRES) {
                    metres += stride * side.getLength() * Math.cos(side.angle() - coast.angle());
                }
            }
        }
        return metres;
    }
}
