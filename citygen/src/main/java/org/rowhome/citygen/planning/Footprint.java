package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Straightener;
import org.rowhome.citygen.planning.infill.Lot;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapBuilding.Use;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.Validity;

/**
 * One polygon of a building in the plan, straightened, with what the map says of it.
 *
 * @param points the shops, entrances and addresses that are mapped in it, in the plan's coordinates
 */
record Footprint(long id, BuildingFacts facts, Shape shape, Polygon polygon, List<MapPoint> points) {
    /** Anything larger is not taken for a house. */
    static final double HOUSE_SQUARE_METRES = 320;

    /** Parts take the place of what they cover, passages are opened, and whole rows are divided into houses. */
    static List<Footprint> allOf(CityMap map, AffineTransformation toPlan, Shape frame) {
        List<Geometry> outlines = map.buildings().parallelStream()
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
        double northDegrees = Math.toDegrees(Math.atan2(toPlan.getMatrixEntries()[1], -toPlan.getMatrixEntries()[4]));
        List<Footprint> mapped = Parallel.flatMap(
                IntStream.range(0, outlines.size()).boxed().toList(),
                i -> of(map.buildings().get(i), outlines.get(i), northDegrees));
        Passages passages = Passages.of(map, toPlan);
        List<Footprint> pieces = BuildingParts.resolve(mapped).parallelStream()
                .flatMap(footprint -> passages.open(footprint).stream())
                .flatMap(footprint -> Rows.divide(footprint).stream())
                .filter(footprint -> frame.meets(footprint.shape()))
                .toList();
        noteLosses(map, mapped, pieces, frame);
        return pieces;
    }

    private static void noteLosses(CityMap map, List<Footprint> mapped, List<Footprint> pieces, Shape frame) {
        Set<String> kept = pieces.stream().map(piece -> piece.facts().osmId()).collect(Collectors.toSet());
        Map<String, Boolean> lostInside = new HashMap<>();
        for (Footprint piece : mapped) {
            if (!kept.contains(piece.facts().osmId())) {
                lostInside.merge(piece.facts().osmId(), frame.meets(piece.shape()), Boolean::logicalOr);
            }
        }
        for (MapBuilding building : map.buildings()) {
            String id = building.id().toString();
            if (!kept.contains(id)) {
                Boolean inside = lostInside.get(id);
                map.notices()
                        .add(
                                inside == null
                                        ? "building skipped: thinner than a texel"
                                        : inside
                                                ? "building part kept under its building's id"
                                                : "building skipped: only grazes the bounds",
                                building.id());
            }
        }
    }

    /** A building that is not on the map. */
    static Footprint infill(Lot lot) {
        Shape shape = Shape.of(lot.outline());
        return new Footprint(
                lot.id(),
                BuildingFacts.infill(lot.shop() ? Use.RETAIL : Use.UNKNOWN, lot.storeys()),
                shape,
                shape.toPolygon(),
                List.of());
    }

    private static List<Footprint> of(MapBuilding building, Geometry straightened, double northDegrees) {
        straightened.geometryChanged();
        Geometry valid = Validity.isValid(straightened) ? straightened : Overlay.snap(GeometryFixer.fix(straightened));
        return pieces(building.id().key(), BuildingFacts.of(building, northDegrees), valid);
    }

    /** One for each polygon of a valid area on whole texels. */
    static List<Footprint> pieces(long key, BuildingFacts facts, Geometry area) {
        List<Footprint> footprints = new ArrayList<>();
        for (Polygon polygon : Overlay.polygons(area)) {
            Shape shape = Shape.of(polygon).corners();
            footprints.add(
                    new Footprint(Dice.of(key, footprints.size()).id(), facts, shape, shape.toPolygon(), List.of()));
        }
        return footprints;
    }

    Footprint with(BuildingFacts other) {
        return new Footprint(id, other, shape, polygon, points);
    }

    /** False for a canopy, a raised part and what spans a passage. */
    boolean standsOnGround() {
        return facts.baseMetres() == 0;
    }

    Envelope envelope() {
        return polygon.getEnvelopeInternal();
    }

    double squareMetres() {
        return polygon.getArea() / (Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE);
    }

    /** Whether it is a mere strip, such as is left where two outlines almost agree. */
    boolean isSliver() {
        return 2 * polygon.getArea() / polygon.getLength() < Grid.texels(0.6);
    }
}
