package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.plan.Route;

/** Arithmetic on lines, for where a JTS overlay would cost far more than the job needs. */
public final class Lines {
    private static final int MIN_PIECE_TEXELS = 4;

    private Lines() {}

    /** The share of the first edge that comes before the second crosses it, or -1. */
    public static double crossing(Edge first, Edge second) {
        double firstX = first.to().x() - first.from().x();
        double firstZ = first.to().z() - first.from().z();
        double secondX = second.to().x() - second.from().x();
        double secondZ = second.to().z() - second.from().z();
        double gapX = second.from().x() - first.from().x();
        double gapZ = second.from().z() - first.from().z();
        double cross = firstX * secondZ - firstZ * secondX;
        double onFirst = (gapX * secondZ - gapZ * secondX) / cross;
        double onSecond = (gapX * firstZ - gapZ * firstX) / cross;
        return onFirst >= 0 && onFirst <= 1 && onSecond >= 0 && onSecond <= 1 ? onFirst : -1;
    }

    public static Polyline of(Spot... spots) {
        Coordinate[] corners = new Coordinate[spots.length];
        for (int i = 0; i < spots.length; i++) {
            corners[i] = spots[i].toCoordinate();
        }
        return Polyline.of(corners);
    }

    /** A rectangle in an edge's terms. Both pairs are in rising order, and at least two texels apart. */
    public static Shape rectangle(Edge edge, double along0, double along1, double out0, double out1) {
        Spot first = edge.at(along0, out1);
        return new Shape(
                new Polyline[] {of(first, edge.at(along1, out1), edge.at(along1, out0), edge.at(along0, out0), first)});
    }

    public static Envelope envelope(Edge edge) {
        return new Envelope(
                edge.from().x(), edge.to().x(), edge.from().z(), edge.to().z());
    }

    /** The parts of a line that lie inside a shape. */
    public static List<Polyline> inside(Polyline line, Shape shape) {
        if (shape.rings().stream().noneMatch(line::meets)) {
            return shape.contains(line.x(0), line.z(0)) ? List.of(line) : List.of();
        }
        Envelope box = line.envelope();
        List<Edge> outline = shape.edges().stream()
                .filter(edge -> box.intersects(envelope(edge)))
                .toList();
        Route route = new Route(line);
        TreeSet<Double> cuts = new TreeSet<>(List.of(route.length()));
        List<Edge> edges = line.edges();
        for (int i = 0; i < edges.size(); i++) {
            for (Edge other : outline) {
                double share = crossing(edges.get(i), other);
                if (share >= 0) {
                    cuts.add(Math.min(
                            route.length(),
                            route.distanceTo(i) + share * edges.get(i).length()));
                }
            }
        }
        List<Polyline> parts = new ArrayList<>();
        double from = 0;
        for (double to : cuts) {
            Coordinate middle = route.exact((from + to) / 2, 0);
            if (to - from >= MIN_PIECE_TEXELS && shape.contains(middle.x, middle.y)) {
                parts.add(route.part(from, to));
            }
            from = to;
        }
        parts.removeIf(part -> part.size() < 2);
        return parts;
    }

    /** Drops needless vertices, and puts stretches that drift by at most {@code driftTexels} exactly on an axis. */
    public static Polyline straightened(Polyline line, int driftTexels) {
        Envelope box = line.envelope();
        Coordinate[] at = line.size() == 2
                ? line.coordinates()
                : DouglasPeuckerSimplifier.simplify(line.toLineString(), 4).getCoordinates();
        double thin = Math.min(box.getWidth(), box.getHeight());
        if (thin <= driftTexels && thin <= 0.06 * Math.max(box.getWidth(), box.getHeight())) {
            at = new Coordinate[] {at[0], at[at.length - 1]};
            int axis = box.getWidth() < box.getHeight() ? Coordinate.X : Coordinate.Y;
            for (Coordinate end : at) {
                end.setOrdinate(axis, box.centre().getOrdinate(axis));
            }
        } else {
            Straightener.straighten(List.<Coordinate[]>of(at));
        }
        Polyline straight = Polyline.of(at);
        return straight.size() > 1 ? straight : line;
    }
}
