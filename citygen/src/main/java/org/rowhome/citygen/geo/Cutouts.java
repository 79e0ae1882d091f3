package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.buffer.OffsetCurveBuilder;
import org.locationtech.jts.operation.overlayng.RingClipper;
import org.rowhome.ingest.feature.Validity;

/** Takes many overlapping areas out of one in a single pass, where overlays would take one pass for each. */
public final class Cutouts {
    /** JTS nodes a buffer of exactly zero twice, to check itself. This one is far too small to show. */
    private static final double NEARLY_ZERO = -1e-3;

    private static final BufferParameters BEVELLED =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_BEVEL, 1);

    private Cutouts() {}

    /** On whole texels. */
    public static Geometry difference(Polygon area, List<Polygon> cutters) {
        return cutters.isEmpty() ? area : rounded(subtract(area, cutters));
    }

    /**
     * Not on whole texels. A buffer keeps what has a positive winding number, and each cutter is wound as a hole, so
     * cutters may overlap, stick out, and loop as {@link #swath} does.
     */
    public static Geometry subtract(Polygon area, List<Polygon> cutters) {
        if (cutters.isEmpty()) {
            return area;
        }
        List<LinearRing> holes = new ArrayList<>();
        List<Polygon> positive = new ArrayList<>();
        for (int i = 0; i < area.getNumInteriorRing(); i++) {
            holes.add(area.getInteriorRingN(i));
        }
        for (Polygon cutter : cutters) {
            holes.add(cutter.getExteriorRing());
            for (int i = 0; i < cutter.getNumInteriorRing(); i++) {
                positive.add(Overlay.FACTORY.createPolygon(cutter.getInteriorRingN(i)));
            }
        }
        positive.add(Overlay.FACTORY.createPolygon(area.getExteriorRing(), holes.toArray(LinearRing[]::new)));
        return BufferOp.bufferOp(Overlay.FACTORY.buildGeometry(positive), NEARLY_ZERO, BEVELLED);
    }

    /** A cutter for all that lies within reach of a line. It crosses itself inside tight bends, so it is of no other use. */
    public static Polygon swath(Polyline line, double reach) {
        var curves = new OffsetCurveBuilder(Overlay.FACTORY.getPrecisionModel(), new BufferParameters(3));
        return Overlay.FACTORY.createPolygon(curves.getLineCurve(line.coordinates(), reach));
    }

    /** The parts of an area inside a shape, on whole texels. Only parts that cross its outline cost an overlay. */
    public static List<Polygon> inside(Geometry area, Shape shape) {
        List<Polygon> parts = new ArrayList<>();
        for (Polygon polygon : Overlay.polygons(area)) {
            if (polygon.getEnvelopeInternal().intersects(shape.envelope())) {
                Shape rough = Shape.rough(polygon);
                if (shape.encloses(rough)) {
                    parts.addAll(Overlay.polygons(rounded(polygon)));
                } else if (rough.encloses(shape)) {
                    parts.add(shape.toPolygon());
                } else if (rough.meets(shape)) {
                    parts.addAll(Overlay.polygons(Overlay.intersection(polygon, shape.toPolygon())));
                }
            }
        }
        return parts;
    }

    /** On whole texels. Plain rounding nearly always leaves an area valid, and is far quicker than snapping it. */
    public static Geometry rounded(Geometry area) {
        List<Polygon> kept = new ArrayList<>();
        for (Polygon polygon : Overlay.polygons(area)) {
            List<Polyline> rings = Shape.rough(polygon).rings();
            if (rings.getFirst().size() > 3) {
                kept.add(
                        new Shape(rings.stream().filter(ring -> ring.size() > 3).toList()).toPolygon());
            }
        }
        Geometry rounded = Overlay.FACTORY.createMultiPolygon(kept.toArray(Polygon[]::new));
        if (Validity.isValid(rounded)) {
            return rounded;
        }
        return Overlay.snap(area.isValid() ? area : GeometryFixer.fix(area));
    }

    /**
     * What lies in a box, found without an overlay. Where that is several parts, they stay joined by lines along the box,
     * which a zero buffer then drops.
     */
    public static Polygon clipped(Polygon area, Envelope box) {
        RingClipper clipper = new RingClipper(box);
        List<LinearRing> rings = new ArrayList<>();
        for (int i = -1; i < area.getNumInteriorRing(); i++) {
            LinearRing ring = i < 0 ? area.getExteriorRing() : area.getInteriorRingN(i);
            Coordinate[] kept = box.intersects(ring.getEnvelopeInternal())
                    ? clipper.clip(ring.getCoordinates())
                    : new Coordinate[0];
            if (kept.length > 3 && Area.ofRing(kept) > 0) {
                rings.add(Overlay.FACTORY.createLinearRing(kept));
            } else if (i < 0) {
                return Overlay.FACTORY.createPolygon();
            }
        }
        return Overlay.FACTORY.createPolygon(
                rings.getFirst(), rings.subList(1, rings.size()).toArray(LinearRing[]::new));
    }
}
