package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.Notices;

/** A mapped building's outline in the plan, straightened. A building with several outlines has one for each. */
record Footprint(long id, MapBuilding source, Shape shape, Polygon polygon) {
    static List<Footprint> allOf(CityMap map, AffineTransformation toPlan) {
        List<Geometry> outlines = map.buildings().stream()
                .map(building -> toPlan.transform(building.footprint()))
                .toList();
        List<Coordinate[]> rings = new ArrayList<>();
        for (Geometry outline : outlines) {
            for (Polygon polygon : Overlay.polygons(outline)) {
                rings.add(polygon.getExteriorRing().getCoordinates());
                for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
                    rings.add(polygon.getInteriorRingN(i).getCoordinates());
                }
            }
        }
        Straightener.straighten(rings);
        return IntStream.range(0, outlines.size())
                .parallel()
                .mapToObj(i -> of(map.buildings().get(i), outlines.get(i), map.notices()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Footprint> of(MapBuilding building, Geometry straightened, Notices notices) {
        straightened.geometryChanged();
        Geometry valid = straightened.isValid() ? straightened : Overlay.snap(GeometryFixer.fix(straightened));
        DouglasPeuckerSimplifier withoutCollinear = new DouglasPeuckerSimplifier(valid);
        withoutCollinear.setEnsureValid(false);
        List<Footprint> footprints = new ArrayList<>();
        for (Polygon polygon : Overlay.polygons(withoutCollinear.getResultGeometry())) {
            footprints.add(new Footprint(
                    Dice.of(building.id().key(), footprints.size()).id(), building, Shape.of(polygon), polygon));
        }
        if (footprints.isEmpty()) {
            notices.add("building skipped: thinner than a texel", building.id());
        }
        return footprints;
    }

    Envelope envelope() {
        return polygon.getEnvelopeInternal();
    }

    /** How far a ray with a unit direction goes before it meets one of the footprints. */
    static double distanceAlong(List<Footprint> footprints, Spot from, double directionX, double directionZ) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Footprint footprint : footprints) {
            nearest = Math.min(nearest, footprint.shape().distanceAlong(from.x(), from.z(), directionX, directionZ));
        }
        return nearest;
    }
}
