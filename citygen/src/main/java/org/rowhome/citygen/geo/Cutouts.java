package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Takes many overlapping areas out of one in a single pass, where overlays would take one pass for each. */
public final class Cutouts {
    private Cutouts() {}

    /** Not on whole texels. A zero buffer keeps what has a positive winding number, and each cutter is wound as a hole. */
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
        return Overlay.FACTORY.buildGeometry(positive).buffer(0);
    }

    /** On whole texels. Plain rounding nearly always leaves an area valid, and is far quicker than snapping it. */
    public static Geometry rounded(Geometry area) {
        Geometry rounded = area.copy();
        for (Coordinate vertex : rounded.getCoordinates()) {
            Overlay.TEXELS.makePrecise(vertex);
        }
        rounded.geometryChanged();
        return rounded.isValid() ? rounded : Overlay.snap(area);
    }
}
