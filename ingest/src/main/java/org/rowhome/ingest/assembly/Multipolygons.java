package org.rowhome.ingest.assembly;

import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** Builds an area from its outlines by nesting: a point is inside if an odd number of rings surround it. */
final class Multipolygons {
    private Multipolygons() {}

    /** Empty if the lines close no ring. */
    static Geometry assemble(List<LineString> lines, GeometryFactory factory) {
        Polygonizer polygonizer = new Polygonizer(true);
        polygonizer.add(OverlayNGRobust.union(factory.buildGeometry(lines)));
        return polygonizer.getGeometry();
    }
}
