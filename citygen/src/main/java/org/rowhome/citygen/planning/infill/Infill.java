package org.rowhome.citygen.planning.infill;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.InfillStyle;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.WayKind;

/** Decides which cells are unmapped, and what of each may be built on. */
public final class Infill {
    private static final int NEIGHBOURHOOD_TEXELS = Grid.texels(90);
    private static final int STREET_REACH_TEXELS = Grid.texels(30);
    private static final int CLEAR_OF_HIGHWAYS_TEXELS = Grid.texels(9);
    private static final int CLEAR_OF_WAYS_TEXELS = Grid.texels(2.5);

    /** Where more of the surroundings than this is under mapped roofs, an empty block is really empty. */
    private static final double MAX_MAPPED_SHARE = 0.06;

    private static final double MIN_ENCLOSED_SHARE = 0.6;

    /** A block that is mostly a park is a park up to its curb. */
    private static final double MAX_TAKEN_SHARE = 0.4;

    private static final Set<MapArea.Kind> BUILT_UP = EnumSet.of(MapArea.Kind.RESIDENTIAL, MapArea.Kind.COMMERCIAL);
    private static final Set<WayKind> KEPT_CLEAR = EnumSet.of(
            WayKind.RAIL,
            WayKind.SERVICE,
            WayKind.PEDESTRIAN,
            WayKind.STREAM,
            WayKind.DRIVEWAY,
            WayKind.PARKING_AISLE,
            WayKind.FOOTPATH,
            WayKind.CYCLEWAY,
            WayKind.STEPS,
            WayKind.TRACK);

    private final InfillMode mode;
    private final boolean hasBuildings;
    private final SpatialIndex<Street> streets;
    private final SpatialIndex<Geometry> buildings;
    private final SpatialIndex<Geometry> builtUp;
    private final SpatialIndex<Geometry> takenAreas;
    private final SpatialIndex<Geometry> takenWays;

    /** {@code buildings} are the mapped footprints, in the plan. */
    public Infill(
            InfillMode mode, CityMap map, AffineTransformation toPlan, List<Street> streets, List<Polygon> buildings) {
        this.mode = mode;
        hasBuildings = !buildings.isEmpty();
        this.streets = new SpatialIndex<>(streets, street -> street.centre().envelope());
        this.buildings = index(buildings.stream());
        builtUp = index(map.areas().stream()
                .filter(area -> BUILT_UP.contains(area.kind()))
                .map(area -> toPlan.transform(area.shape())));
        takenAreas = index(map.areas().stream()
                .filter(area -> !BUILT_UP.contains(area.kind()))
                .map(area -> toPlan.transform(area.shape())));
        takenWays = index(map.ways().stream()
                .filter(way -> KEPT_CLEAR.contains(way.kind()))
                .map(way -> toPlan.transform(way.line())));
    }

    public List<Lot> lots(List<Polygon> cells, InfillStyle style, long seed) {
        return cells.parallelStream()
                .filter(this::isToBeFilled)
                .flatMap(cell -> {
                    List<Street> near = streets.near(cell.getEnvelopeInternal(), STREET_REACH_TEXELS);
                    if (near.stream().noneMatch(RowLayout::hasFrontage) || isMostlyTaken(cell)) {
                        return Stream.empty();
                    }
                    Geometry land = Overlay.difference(
                            cell,
                            OverlayNGRobust.union(
                                    near.stream().flatMap(Infill::rightOfWay).toList()));
                    return Shape.allOf(land).stream()
                            .flatMap(plot -> new RowLayout(plot, near, this::isFree, style, seed).lots().stream());
                })
                .toList();
    }

    private boolean isToBeFilled(Polygon cell) {
        if (mode != InfillMode.AUTO || !hasBuildings) {
            return mode != InfillMode.OFF;
        }
        Envelope around = cell.getEnvelopeInternal().copy();
        around.expandBy(NEIGHBOURHOOD_TEXELS);
        List<Geometry> near = buildings.near(around);
        if (near.stream().mapToDouble(Geometry::getArea).sum() > MAX_MAPPED_SHARE * around.getArea()
                || near.stream().anyMatch(cell::intersects)) {
            return false;
        }
        Geometry middle = cell.getInteriorPoint();
        return enclosedShare(cell) >= MIN_ENCLOSED_SHARE
                || builtUp.near(middle.getEnvelopeInternal()).stream().anyMatch(middle::intersects);
    }

    /** How much of the outline is street. Open country is cut into cells along lines that are not. */
    private double enclosedShare(Polygon cell) {
        List<Street> near = streets.near(cell.getEnvelopeInternal(), STREET_REACH_TEXELS);
        double enclosed = Shape.of(cell).edges().stream()
                .filter(edge -> {
                    Geometry middle = Overlay.FACTORY.createPoint(
                            edge.at(edge.length() / 2, 0).toCoordinate());
                    return near.stream()
                            .anyMatch(street ->
                                    street.centre().toLineString().isWithinDistance(middle, street.widthTexels()));
                })
                .mapToDouble(Edge::length)
                .sum();
        return enclosed / cell.getLength();
    }

    private boolean isMostlyTaken(Polygon cell) {
        Envelope box = cell.getEnvelopeInternal();
        return takenAreas.near(box).stream()
                .anyMatch(area ->
                        box.contains(area.getEnvelopeInternal()) && area.getArea() > MAX_TAKEN_SHARE * cell.getArea());
    }

    private boolean isFree(Polygon lot) {
        Envelope box = lot.getEnvelopeInternal();
        return buildings.near(box).stream().noneMatch(lot::intersects)
                && takenAreas.near(box).stream().noneMatch(lot::intersects)
                && takenWays.near(box, CLEAR_OF_WAYS_TEXELS).stream()
                        .noneMatch(way -> way.isWithinDistance(lot, CLEAR_OF_WAYS_TEXELS));
    }

    /** The street with its sidewalks, and beyond its ends the carriageway alone, which leaves square corner lots. */
    private static Stream<Geometry> rightOfWay(Street street) {
        LineString centre = street.centre().toLineString();
        int sidewalk = RowLayout.hasFrontage(street) ? RowLayout.sidewalkTexels(street) : CLEAR_OF_HIGHWAYS_TEXELS;
        double half = street.widthTexels() / 2.0;
        Geometry strip = centre.buffer(half + sidewalk, 2, BufferParameters.CAP_FLAT);
        return street.start().arms() > 2 && street.end().arms() > 2
                ? Stream.of(strip)
                : Stream.of(strip, centre.buffer(half + sidewalk / 2.0, 2));
    }

    private static SpatialIndex<Geometry> index(Stream<? extends Geometry> shapes) {
        return new SpatialIndex<>(List.<Geometry>copyOf(shapes.toList()), Geometry::getEnvelopeInternal);
    }
}
