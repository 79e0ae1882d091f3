package org.rowhome.citygen.planning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** The paths, drives and squares that a building may face where it has no street, and whether they lead to one. */
final class Walkways {
    /** The farthest that a door may be from the middle of a path. */
    static final int REACH_TEXELS = Grid.texels(12);

    /** How much of a square must be open before a wall that faces it. */
    private static final int SQUARE_TEXELS = Grid.texels(3);

    private static final int SIGHT_TEXELS = Grid.texels(50);

    /** {@code square} is null for a path; otherwise {@code line} is its outline. */
    record Walkway(
            Polyline line, @Nullable Shape square, @Nullable String name, boolean busy) {
        /** How far straight out from a place on a wall it is met, or infinity. */
        double distanceFrom(Edge wall, double along) {
            if (square != null) {
                Spot out = wall.at(along, SQUARE_TEXELS);
                return square.contains(out.x(), out.z()) ? SQUARE_TEXELS : Double.POSITIVE_INFINITY;
            }
            Spot from = wall.at(along, 0);
            return line.distanceAlong(from.x(), from.z(), wall.outX(), wall.outZ());
        }
    }

    private final SpatialIndex<Walkway> ways;
    private final Frontages frontages;
    private final SpatialIndex<Footprint> footprints;
    private final Map<Spot, Boolean> leadOut = new ConcurrentHashMap<>();

    Walkways(StreetNetwork network, Envelope frame, Frontages frontages, SpatialIndex<Footprint> footprints) {
        this.frontages = frontages;
        this.footprints = footprints;
        List<Walkway> all = new ArrayList<>();
        for (Link trail : network.trails()) {
            MapWay way = trail.way();
            if (way.kind().compareTo(WayKind.STEPS) <= 0) {
                boolean busy =
                        way.kind() == WayKind.PEDESTRIAN || (way.name() != null && way.kind() != WayKind.SIDEWALK);
                all.add(new Walkway(trail.line(), null, way.name(), busy));
            }
        }
        for (MapArea square : network.areas().near(frame, MapArea.Kind.PLAZA::equals)) {
            for (Polygon polygon : Overlay.polygons(square.shape())) {
                Shape shape = Shape.rough(polygon);
                all.add(new Walkway(shape.rings().getFirst(), shape, square.name(), true));
            }
        }
        ways = new SpatialIndex<>(all, way -> way.line().envelope());
    }

    /** Those within a door's reach of a box. The busy ones, which count as streets, are pedestrian or have a name. */
    List<Walkway> near(Envelope box) {
        Coordinate middle = box.centre();
        double reach = box.getDiameter() / 2 + REACH_TEXELS;
        List<Walkway> near = new ArrayList<>(ways.near(box, REACH_TEXELS));
        near.removeIf(way -> way.square() == null && !way.line().isWithin(middle.x, middle.y, reach));
        return near;
    }

    /** Whether one can walk from a position on it to a street, through no building. */
    boolean leadsOut(Walkway way, Spot at) {
        if (way.square() != null) {
            // A square may run under buildings and into their courtyards, so a path must be in sight.
            return ways.near(new Envelope(at.toCoordinate()), SIGHT_TEXELS).stream()
                    .flatMap(near -> near.line().edges().stream())
                    .map(Edge::to)
                    .filter(corner -> corner.distance(at) < SIGHT_TEXELS)
                    .anyMatch(corner -> leadsOut(corner) && isOpen(at, corner));
        }
        return way.line().edges().stream()
                .filter(edge -> Math.abs(edge.outTo(at)) < 2
                        && Lines.of(edge.from(), edge.to()).isWithin(at.x(), at.z(), 2))
                .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                .anyMatch(corner -> leadsOut(corner) && isOpen(at, corner));
    }

    /** The answer holds for every corner that the search visits, and so is the same in any order of asking. */
    private boolean leadsOut(Spot start) {
        Set<Spot> seen = new HashSet<>(List.of(start));
        Deque<Spot> next = new ArrayDeque<>(seen);
        Boolean found = null;
        while (found == null && !next.isEmpty()) {
            Spot at = next.remove();
            found = leadOut.get(at);
            if (found == null && frontages.isBeside(at)) {
                found = true;
            } else if (found == null) {
                for (Spot other : joinedTo(at)) {
                    if (!seen.contains(other) && isOpen(at, other)) {
                        seen.add(other);
                        next.add(other);
                    }
                }
            }
        }
        boolean answer = found != null && found;
        seen.forEach(at -> leadOut.put(at, answer));
        return answer;
    }

    private List<Spot> joinedTo(Spot at) {
        List<Spot> joined = new ArrayList<>();
        for (Walkway way : ways.near(new Envelope(at.toCoordinate()))) {
            Polyline line = way.line();
            for (int i = 0; i < line.size() && way.square() == null; i++) {
                if (line.x(i) == at.x() && line.z(i) == at.z()) {
                    joined.add(line.spot(Math.max(0, i - 1)));
                    joined.add(line.spot(Math.min(line.size() - 1, i + 1)));
                }
            }
        }
        return joined;
    }

    private boolean isOpen(Spot from, Spot to) {
        Polyline line = Lines.of(from, to);
        for (Footprint footprint : footprints.near(line.envelope())) {
            if (footprint.standsOnGround() && footprint.shape().meets(line)) {
                return false;
            }
        }
        return true;
    }
}
