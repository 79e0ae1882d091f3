package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.PrecisionReducer;

/** JTS operations on plan geometry, whose y is Z. Unless it says otherwise, a result is areas on whole texels. */
public final class Overlay {
    public static final GeometryFactory FACTORY = new GeometryFactory();
    public static final PrecisionModel TEXELS = new PrecisionModel(1);

    private static final BufferParameters MITRED =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2);

    private Overlay() {}

    public static Geometry intersection(Geometry a, Geometry b) {
        return overlay(a, b, OverlayNG.INTERSECTION);
    }

    public static Geometry difference(Geometry a, Geometry b) {
        return overlay(a, b, OverlayNG.DIFFERENCE);
    }

    public static Geometry union(Geometry a, Geometry b) {
        return overlay(a, b, OverlayNG.UNION);
    }

    /** Grown, or shrunk by a negative distance, with sharp corners. Not on whole texels. */
    public static Geometry grown(Geometry area, double texels) {
        return BufferOp.bufferOp(area, texels, MITRED);
    }

    public static Geometry snap(Geometry area) {
        return areas(PrecisionReducer.reducePrecision(area, TEXELS));
    }

    public static List<Polygon> polygons(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>();
        geometry.apply(new PolygonExtracter(polygons));
        polygons.removeIf(Geometry::isEmpty);
        return polygons;
    }

    private static Geometry overlay(Geometry a, Geometry b, int operation) {
        return areas(OverlayNG.overlay(a, b, operation, TEXELS));
    }

    private static Geometry areas(Geometry geometry) {
        return FACTORY.createMultiPolygon(polygons(geometry).toArray(Polygon[]::new));
    }
}
