package org.rowhome.citygen.planning.prop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Route;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** The props that are on the map. One that misses our sidewalk, as a bus stop on a centre line does, moves onto it. */
final class MappedProps {
    private static final int MAX_MOVE_TEXELS = Grid.texels(9);
    /** Nearer to the curb than this, a prop belongs on the sidewalk. */
    private static final int SIDEWALK_TEXELS = Grid.texels(5);

    private static final int STATION_REACH_TEXELS = Grid.texels(250);
    private static final int ROW_SPACING_TEXELS = Grid.texels(8);
    private static final int[] SLIDES = {0, 14, -14, 28, -28, 48, -48, 72, -72};

    private record Found(
            MapPoint.Kind kind, Spot at, @Nullable String name) {}

    private final PropMaker maker;
    private final Map<Long, List<Found>> byBlock;
    private final SpatialIndex<Found> stations;

    MappedProps(CityMap map, AffineTransformation toPlan, List<Block> blocks, PropMaker maker) {
        this.maker = maker;
        List<Found> all = new ArrayList<>();
        for (MapPoint point : map.points()) {
            if (kind(point.kind()) != null || point.kind() == MapPoint.Kind.SUBWAY_STATION) {
                all.add(new Found(
                        point.kind(),
                        Spot.nearest(toPlan.transform(point.position(), new Coordinate())),
                        point.name()));
            }
        }
        for (MapWay way : map.ways()) {
            if (way.kind() == WayKind.TREE_ROW) {
                addRow(Polyline.of(toPlan.transform(way.line()).getCoordinates()), all);
            }
        }
        stations = new SpatialIndex<>(
                all.stream()
                        .filter(found -> found.kind() == MapPoint.Kind.SUBWAY_STATION && found.name() != null)
                        .toList(),
                found -> new Envelope(found.at().toCoordinate()));
        SpatialIndex<Block> index =
                new SpatialIndex<>(blocks, block -> block.curb().envelope());
        byBlock = all.parallelStream()
                .filter(found -> kind(found.kind()) != null)
                .collect(Collectors.groupingBy(found -> owner(index, found.at())));
    }

    /** The large go first, so that a bin never takes a subway entrance's place. */
    void place(Site site) {
        for (boolean large : new boolean[] {true, false}) {
            for (Found found : byBlock.getOrDefault(site.block().id(), List.of())) {
                Prop.Kind kind = Objects.requireNonNull(kind(found.kind()));
                if (large == (kind.solidTexels() >= 10)) {
                    place(site, found, kind);
                }
            }
        }
    }

    private void place(Site site, Found found, Prop.Kind kind) {
        Spot at = found.at();
        Edge curb = nearest(site.block().curb().edges(), at);
        boolean byCurb = distance(curb, at) < MAX_MOVE_TEXELS;
        int facing = PropMaker.degrees(curb.outX(), curb.outZ()) + (kind == Prop.Kind.SUBWAY_ENTRANCE ? 90 : 0);
        Spot stand = at;
        if (kind == Prop.Kind.BENCH) {
            Edge path = pathBeside(site.block(), at);
            if (path != null) {
                facing = PropMaker.degrees(path.outX(), path.outZ());
                stand = path.at(path.alongTo(at), -Math.max(distance(path, at), 10));
            }
        }
        // Long things lie along the curb, out of the way of those who walk.
        boolean hugsCurb = byCurb
                && (kind == Prop.Kind.BUS_SHELTER
                        || (kind == Prop.Kind.SUBWAY_ENTRANCE && distance(curb, at) < SIDEWALK_TEXELS));
        if (!hugsCurb && site.placeMapped(make(found, kind, stand, facing, byCurb))) {
            return;
        }
        boolean onSidewalk = hugsCurb
                || distance(curb, at) < SIDEWALK_TEXELS
                || (byCurb && !site.block().curb().contains(at.x(), at.z()));
        for (int slide : SLIDES) {
            Spot moved = onSidewalk
                    ? curb.at(
                            curb.alongTo(at) + slide,
                            -Math.max(kind == Prop.Kind.TREE ? 13 : 8, kind.solidTexels() + 4))
                    : Spot.nearest(
                            stand.x() - StrictMath.cos(Math.toRadians(facing)) * slide / 2,
                            stand.z() - StrictMath.sin(Math.toRadians(facing)) * slide / 2);
            if (site.placeMapped(make(found, kind, moved, facing, byCurb))) {
                return;
            }
        }
    }

    private Prop make(Found found, Prop.Kind kind, Spot at, int facing, boolean byCurb) {
        if (kind == Prop.Kind.TREE) {
            return found.kind() == MapPoint.Kind.CONIFER
                    ? maker.conifer(at)
                    : maker.tree(at, byCurb, byCurb ? 1 : Planting.PARK_SIZE);
        }
        return maker.make(kind, at, facing, kind == Prop.Kind.SUBWAY_ENTRANCE ? maker.signText(station(found)) : null);
    }

    private @Nullable String station(Found entrance) {
        return stations.near(new Envelope(entrance.at().toCoordinate()), STATION_REACH_TEXELS).stream()
                .min(Comparator.comparingDouble(station -> station.at().distance(entrance.at())))
                .orElse(entrance)
                .name();
    }

    /** The stretch of path that a bench looks at, turned so that the bench is behind it. */
    private static @Nullable Edge pathBeside(Block block, Spot at) {
        List<Edge> paths = block.strips().stream()
                .filter(Planting::isPath)
                .flatMap(strip -> strip.line().edges().stream())
                .toList();
        Edge path = paths.isEmpty() ? null : nearest(paths, at);
        if (path == null || distance(path, at) > MAX_MOVE_TEXELS / 2.0) {
            return null;
        }
        return (at.x() - path.from().x()) * path.outX() + (at.z() - path.from().z()) * path.outZ() > 0
                ? path.reversed()
                : path;
    }

    private static void addRow(Polyline line, List<Found> all) {
        if (line.size() > 1) {
            Route row = new Route(line);
            int gaps = Math.max(1, (int) row.length() / ROW_SPACING_TEXELS);
            for (int i = 0; i <= gaps; i++) {
                all.add(new Found(MapPoint.Kind.TREE, row.at(row.length() * i / gaps, 0), null));
            }
        }
    }

    /** The id of the block that holds a spot or is nearest to it, or -1 if none is near. */
    private static long owner(SpatialIndex<Block> index, Spot at) {
        List<Block> near = index.near(new Envelope(at.toCoordinate()), MAX_MOVE_TEXELS);
        return near.stream()
                .filter(block -> block.curb().contains(at.x(), at.z()))
                .findFirst()
                .or(() -> near.stream()
                        .min(Comparator.comparingDouble(
                                block -> distance(nearest(block.curb().edges(), at), at))))
                .map(Block::id)
                .orElse(-1L);
    }

    private static Edge nearest(List<Edge> edges, Spot at) {
        Edge best = edges.getFirst();
        double least = Double.POSITIVE_INFINITY;
        for (Edge edge : edges) {
            double distance = distance(edge, at);
            if (distance < least) {
                best = edge;
                least = distance;
            }
        }
        return best;
    }

    private static double distance(Edge edge, Spot at) {
        return edge.distanceTo(at.toCoordinate());
    }

    /** Signals and stop signs are mapped on the centre line, so they are placed by what governs a street's end instead. */
    private static Prop.@Nullable Kind kind(MapPoint.Kind kind) {
        return switch (kind) {
            case TREE, CONIFER -> Prop.Kind.TREE;
            case LAMP -> Prop.Kind.LAMP;
            case HYDRANT -> Prop.Kind.HYDRANT;
            case BIN -> Prop.Kind.BIN;
            case BENCH -> Prop.Kind.BENCH;
            case BOLLARD -> Prop.Kind.BOLLARD;
            case POST_BOX -> Prop.Kind.POST_BOX;
            case BIKE_RACK -> Prop.Kind.BIKE_RACK;
            case BUS_STOP -> Prop.Kind.BUS_SHELTER;
            case FOUNTAIN -> Prop.Kind.FOUNTAIN;
            case MONUMENT -> Prop.Kind.MONUMENT;
            case SUBWAY_ENTRANCE -> Prop.Kind.SUBWAY_ENTRANCE;
            default -> null;
        };
    }
}
