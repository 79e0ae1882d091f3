package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.RayCrossingCounter;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.intervalrtree.SortedPackedIntervalRTree;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.rowhome.ingest.feature.Validity;

/** Builds areas from outlines by nesting: a point is inside if an odd number of rings surround it. Roles play no part. */
final class Rings {

    private Rings() {}

    /** The polygon, if the lines are one ring that does not touch itself. */
    static @Nullable Polygon simple(List<LineString> lines) {
        if (lines.size() != 1
                || !lines.getFirst().isClosed()
                || lines.getFirst().getNumPoints() < 4) {
            return null;
        }
        Polygon polygon = MapFrame.FACTORY.createPolygon(lines.getFirst().getCoordinates());
        return Validity.isValid(polygon) ? polygon : null;
    }

    /** The polygon, if the lines are a ring and its holes, as nearly every courtyard is mapped. */
    private static @Nullable Polygon pierced(List<LineString> lines) {
        if (lines.size() < 2 || !lines.stream().allMatch(line -> line.isClosed() && line.getNumPoints() > 3)) {
            return null;
        }
        LinearRing[] rings = lines.stream()
                .map(line -> MapFrame.FACTORY.createLinearRing(line.getCoordinates()))
                .sorted(Comparator.comparingDouble(
                        ring -> -ring.getEnvelopeInternal().getArea()))
                .toArray(LinearRing[]::new);
        Polygon polygon = MapFrame.FACTORY.createPolygon(rings[0], Arrays.copyOfRange(rings, 1, rings.length));
        return polygon.isValid() ? (Polygon) polygon.norm() : null;
    }

    /** A valid area, which may be empty. The lines must have no {@link #looseEnds}. */
    static Geometry assemble(List<LineString> lines) {
        Polygon plain = lines.size() == 1 ? simple(lines) : pierced(lines);
        if (plain != null) {
            return plain;
        }
        return merge(faces(lines).stream().filter(enclosedBy(lines)).toList());
    }

    /** Indexed, since a lake may have thousands of islands. */
    private static Predicate<Polygon> enclosedBy(List<LineString> lines) {
        SortedPackedIntervalRTree sides = new SortedPackedIntervalRTree();
        for (LineString line : lines) {
            Coordinate[] points = line.getCoordinates();
            for (int i = 1; i < points.length; i++) {
                LineSegment side = new LineSegment(points[i - 1], points[i]);
                sides.insert(side.minY(), side.maxY(), side);
            }
        }
        return face -> {
            Coordinate point = face.getInteriorPoint().getCoordinate();
            RayCrossingCounter crossings = new RayCrossingCounter(point);
            sides.query(
                    point.y, point.y, side -> crossings.countSegment(((LineSegment) side).p0, ((LineSegment) side).p1));
            return crossings.isPointInPolygon();
        };
    }

    /** Drops each line that repeats another, in either direction. */
    static List<LineString> distinct(List<LineString> lines) {
        Set<Geometry> seen = new HashSet<>();
        return lines.size() < 2
                ? lines
                : lines.stream().filter(line -> seen.add(normal(line))).toList();
    }

    /** The same for either direction and, in a ring, for any start. */
    private static Geometry normal(LineString line) {
        return (line.isClosed() && line.getNumPoints() > 3
                        ? MapFrame.FACTORY.createPolygon(line.getCoordinates())
                        : line)
                .norm();
    }

    /** The points at which an odd number of lines end. */
    static List<Coordinate> looseEnds(List<LineString> lines) {
        Set<Coordinate> loose = new LinkedHashSet<>();
        for (LineString line : lines) {
            for (Coordinate end : List.of(line.getCoordinateN(0), line.getCoordinateN(line.getNumPoints() - 1))) {
                if (!loose.add(end)) {
                    loose.remove(end);
                }
            }
        }
        return new ArrayList<>(loose);
    }

    /** Every region that the lines enclose. */
    static List<Polygon> faces(List<LineString> lines) {
        List<Polygon> faces = new ArrayList<>();
        if (!lines.isEmpty()) {
            Polygonizer polygonizer = new Polygonizer();
            polygonizer.add(OverlayNGRobust.union(MapFrame.FACTORY.buildGeometry(lines)));
            for (Object face : polygonizer.getPolygons()) {
                faces.add((Polygon) ((Polygon) face).norm());
            }
            // The polygonizer's order, and where its rings start, differ from run to run.
            faces.sort(Polygon::compareTo);
        }
        return faces;
    }

    static Geometry merge(List<Polygon> faces) {
        if (faces.size() < 2) {
            return faces.isEmpty() ? MapFrame.FACTORY.createPolygon() : faces.getFirst();
        }
        return OverlayNGRobust.union(new ArrayList<Geometry>(faces));
    }

    /** Whether the straight path between two points crosses the lines an odd number of times. */
    static boolean separate(List<LineString> lines, Coordinate from, Coordinate to) {
        Envelope path = new Envelope(from, to);
        boolean odd = false;
        for (LineString line : lines) {
            if (path.intersects(line.getEnvelopeInternal())) {
                Coordinate[] points = line.getCoordinates();
                for (int i = 1; i < points.length; i++) {
                    odd ^= isLeft(from, to, points[i - 1]) != isLeft(from, to, points[i])
                            && isLeft(points[i - 1], points[i], from) != isLeft(points[i - 1], points[i], to);
                }
            }
        }
        return odd;
    }

    private static boolean isLeft(Coordinate start, Coordinate end, Coordinate point) {
        return Orientation.index(start, end, point) == Orientation.LEFT;
    }
}
