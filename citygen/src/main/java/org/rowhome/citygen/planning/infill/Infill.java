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
import org.rowhome.ingest.Parallel;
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

    /** What is invented: houses, and the cells that are laid out as parks. */
    public record Result(List<Lot> lots, List<Polygon> parks) {
        static final Result NOTHING = new Result(List.of(), List.of());
    }

    private final InfillMode mode;
    private final SpatialIndex<Street> streets;
    private final SpatialIndex<Mass> buildings;
    private final Areas areas;
    private final SpatialIndex<Polyline> ways;
    private final ParkSigns parkSigns;

    /** {@code buildings} are the mapped ones. */
    public Infill(InfillMode mode, StreetNetwork network, SpatialIndex<Mass> buildings) {
        this.mode = mode;
        this.buildings = buildings;
        areas = network.areas();
        parkSigns = new ParkSigns(network);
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

    public Result plan(List<Polygon> cells, InfillStyle style, long seed) {
        List<Result> each = mode == InfillMode.OFF ? List.of() : Parallel.map(cells, cell -> plan(cell, style, seed));
        return new Result(
                each.stream().flatMap(cell -> cell.lots().stream()).toList(),
                each.stream().flatMap(cell -> cell.parks().stream()).toList());
    }

    private Result plan(Polygon cell, InfillStyle style, long seed) {
        Envelope box = cell.getEnvelopeInternal();
        List<Street> near = streets.near(box, STREET_REACH_TEXELS);
        List<Street> fronted = near.stream().filter(this::isBuiltAlong).toList();
        if (fronted.isEmpty() || (mode == InfillMode.AUTO && !isUnmapped(cell, fronted))) {
            return Result.NOTHING;
        }
        List<MapArea> taken = areas.near(box, kind -> !BUILT_UP.contains(kind));
        if (taken.stream()
                .anyMatch(area -> box.contains(area.shape().getEnvelopeInternal())
                        && area.shape().getArea() > MAX_TAKEN_SHARE * cell.getArea())) {
            return Result.NOTHING;
        }
        if (mode == InfillMode.AUTO && parkSigns.areOn(cell)) {
            return taken.isEmpty() && isEnclosed(cell, fronted) ? new Result(List.of(), List.of(cell)) : Result.NOTHING;
        }
        return new Result(lots(cell, near, fronted, taken, style, seed).toList(), List.of());
    }

    private Stream<Lot> lots(
            Polygon cell, List<Street> near, List<Street> fronted, List<MapArea> taken, InfillStyle style, long seed) {
        Envelope box = cell.getEnvelopeInternal();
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
        return isEnclosed(cell, fronted)
                || areas.near(middle.getEnvelopeInternal(), BUILT_UP::contains).stream()
                        .anyMatch(area -> SimplePointInAreaLocator.isContained(middle.getCoordinate(), area.shape()));
    }

    /** Open country is cut into cells along lines that are not streets. */
    private static boolean isEnclosed(Polygon cell, List<Street> fronted) {
        return edgesAlong(Shape.rough(cell), fronted).stream()
                        .mapToDouble(Edge::length)
                        .sum()
                >= MIN_ENCLOSED_SHARE * cell.getLength();
    }

    /** The edges of an outline that are one of these streets. */
    static List<Edge> edgesAlong(Shape cell, List<Street> near) {
        return cell.edges().stream()
                .filter(edge -> {
                    Spot middle = edge.at(edge.length() / 2, 0);
                    return near.stream()
                            .anyMatch(street -> street.centre().isWithin(middle.x(), middle.z(), street.widthTexels()));
                })
                .toList();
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
