package org.rowhome.citygen.planning.infill;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.planning.street.Areas;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.citygen.planning.street.Mass;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.citygen.style.InfillStyle;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** Decides which cells are unmapped, and what of each may be built on. */
public final class Infill {
    private static final int NEIGHBOURHOOD_TEXELS = Grid.texels(90);
    private static final int STREET_REACH_TEXELS = Grid.texels(20);
    private static final int CLEAR_OF_HIGHWAYS_TEXELS = Grid.texels(9);
    /** Where more of the surroundings than this is under mapped roofs, an empty block is really empty. */
    private static final double MAX_MAPPED_SHARE = 0.06;

    private static final double MIN_ENCLOSED_SHARE = 0.6;
    private static final int PARK_PATH_SPACING_TEXELS = Grid.texels(70);
    /** A circle's is 1, and a square's 0.79. */
    private static final double MIN_ROUNDNESS = 0.88;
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
    private final SpatialIndex<Street> streets;
    private final SpatialIndex<Mass> buildings;
    private final Areas areas;
    private final SpatialIndex<Polyline> ways;
    private final SpatialIndex<Polyline> footpaths;

    /** {@code buildings} are the mapped ones. */
    public Infill(InfillMode mode, StreetNetwork network, SpatialIndex<Mass> buildings) {
        this.mode = mode;
        this.buildings = buildings;
        areas = network.areas();
        footpaths = new SpatialIndex<>(
                network.trails().stream()
                        .filter(link -> link.way().kind() == WayKind.FOOTPATH)
                        .map(Link::line)
                        .toList(),
                Polyline::envelope);
        streets =
                new SpatialIndex<>(network.streets(), street -> street.centre().envelope());
        ways = new SpatialIndex<>(
                Stream.concat(
                                network.trails().stream()
                                        .filter(link ->
                                                KEPT_CLEAR.contains(link.way().kind()))
                                        .map(Link::line),
                                network.bridges().stream().map(Bridge::centre))
                        .toList(),
                Polyline::envelope);
    }

    public List<Lot> lots(List<Polygon> cells, InfillStyle style, long seed) {
        return mode == InfillMode.OFF
                ? List.of()
                : cells.parallelStream()
                        .flatMap(cell -> lots(cell, style, seed))
                        .toList();
    }

    private Stream<Lot> lots(Polygon cell, InfillStyle style, long seed) {
        Envelope box = cell.getEnvelopeInternal();
        List<Street> near = streets.near(box, STREET_REACH_TEXELS);
        List<Street> fronted = near.stream().filter(this::isBuiltAlong).toList();
        if (fronted.isEmpty() || (mode == InfillMode.AUTO && (!isUnmapped(cell, fronted) || looksLikeAPark(cell)))) {
            return Stream.empty();
        }
        List<MapArea> taken = areas.near(box, kind -> !BUILT_UP.contains(kind));
        if (taken.stream()
                .anyMatch(area -> box.contains(area.shape().getEnvelopeInternal())
                        && area.shape().getArea() > MAX_TAKEN_SHARE * cell.getArea())) {
            return Stream.empty();
        }
        Occupied occupied = new Occupied(
                Stream.concat(
                                buildings.near(box).stream().map(Mass::shape),
                                taken.stream()
                                        .flatMap(area -> Overlay.polygons(area.shape()).stream())
                                        .map(Shape::rough))
                        .toList(),
                ways.near(box, Occupied.CLEAR_OF_WAYS_TEXELS));
        Geometry land =
                Cutouts.difference(cell, near.stream().flatMap(this::rightOfWay).toList());
        // Overlapping streets leave vertices along a straight side, which would break its row.
        return Shape.allOf(Cutouts.rounded(DouglasPeuckerSimplifier.simplify(land, 1.5))).stream()
                .flatMap(plot -> new RowLayout(plot, fronted, occupied, style, seed).lots().stream());
    }

    private boolean isBuiltAlong(Street street) {
        return street.kind().compareTo(WayKind.PRIMARY) >= 0
                && street.level() == MapWay.Level.GROUND
                && !street.raised()
                && (street.hasSidewalks() || mode == InfillMode.ON);
    }

    private boolean isUnmapped(Polygon cell, List<Street> fronted) {
        if (buildings.items().isEmpty()) {
            return true;
        }
        Envelope around = cell.getEnvelopeInternal().copy();
        around.expandBy(NEIGHBOURHOOD_TEXELS);
        List<Mass> near = buildings.near(around);
        Shape outline = Shape.rough(cell);
        if (near.stream().mapToDouble(mass -> mass.polygon().getArea()).sum() > MAX_MAPPED_SHARE * around.getArea()
                || near.stream().anyMatch(mass -> outline.meets(mass.shape()))) {
            return false;
        }
        Geometry middle = cell.getInteriorPoint();
        return enclosedTexels(outline, fronted) >= MIN_ENCLOSED_SHARE * cell.getLength()
                || areas.near(middle.getEnvelopeInternal(), BUILT_UP::contains).stream()
                        .anyMatch(area -> SimplePointInAreaLocator.isContained(middle.getCoordinate(), area.shape()));
    }

    /** The island of a roundabout, or land with paths across its middle. */
    private boolean looksLikeAPark(Polygon cell) {
        Shape outline = Shape.rough(cell);
        double across = 0;
        for (Polyline path : footpaths.near(cell.getEnvelopeInternal())) {
            for (Edge edge : path.edges()) {
                Spot middle = edge.at(edge.length() / 2, 0);
                if (outline.contains(middle.x(), middle.z())
                        && !outline.rings().get(0).isWithin(middle.x(), middle.z(), STREET_REACH_TEXELS)) {
                    across += edge.length();
                }
            }
        }
        return across * PARK_PATH_SPACING_TEXELS > cell.getArea()
                || 4 * Math.PI * cell.getArea() > MIN_ROUNDNESS * cell.getLength() * cell.getLength();
    }

    /** How much of the outline is street. Open country is cut into cells along lines that are not. */
    private static double enclosedTexels(Shape cell, List<Street> near) {
        return cell.edges().stream()
                .filter(edge -> {
                    Spot middle = edge.at(edge.length() / 2, 0);
                    return near.stream()
                            .anyMatch(street -> street.centre().isWithin(middle.x(), middle.z(), street.widthTexels()));
                })
                .mapToDouble(Edge::length)
                .sum();
    }

    /** The street with its sidewalks, and beyond a free end the carriageway alone, which leaves square corner lots. */
    private Stream<Polygon> rightOfWay(Street street) {
        int sidewalk = isBuiltAlong(street) ? RowLayout.setbackTexels(street) : CLEAR_OF_HIGHWAYS_TEXELS;
        double half = street.widthTexels() / 2.0;
        Stream<Polygon> strip =
                Overlay.polygons(street.centre().toLineString().buffer(half + sidewalk, 2, BufferParameters.CAP_FLAT))
                        .stream();
        return street.start().arms() > 2 && street.end().arms() > 2
                ? strip
                : Stream.concat(strip, Stream.of(Cutouts.swath(street.centre(), half + sidewalk / 2.0)));
    }
}
