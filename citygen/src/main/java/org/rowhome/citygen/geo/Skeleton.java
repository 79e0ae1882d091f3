package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/**
 * What the edges of a shape sweep as they move inwards, each at its own pace: a weighted straight skeleton. With time as
 * height it is a roof, in which an edge that stands still is a gable end.
 *
 * @param rest the rings that had not closed when time ran out, wound like the shape's own
 * @param time when the last ring closed, or else when time ran out
 */
public record Skeleton(List<Sweep> sweeps, List<Crease> creases, List<List<Coordinate>> rest, double time) {
    /** Until a time, the edges move in by so many texels for each unit of it, in the order of {@link Shape#edges}. */
    public record Stage(double until, List<Double> paces) {}

    /** An edge at one time: how far it has moved in, and where its ends are, measured along the shape's own edge. */
    public record Span(double time, double inset, double left, double right) {
        /** On the way to a later span, or beyond either. */
        public Span towards(Span later, double when) {
            double share = (when - time) / (later.time - time);
            return new Span(
                    when,
                    inset + share * (later.inset - inset),
                    left + share * (later.left - left),
                    right + share * (later.right - right));
        }

        public double width() {
            return right - left;
        }
    }

    /** The trapezoid that an edge sweeps between two times. */
    public record Sweep(int edge, Span from, Span to) {}

    /** The path of the corner between two edges: a hip, ridge, valley or verge. Each end has its time as its z. */
    public record Crease(int before, int after, boolean convex, Coordinate from, Coordinate to) {}

    public static Skeleton of(Shape shape, List<Stage> stages) {
        Wavefront front = new Wavefront(shape);
        stages.forEach(front::run);
        return front.skeleton();
    }

    /** What is left open, on whole texels. */
    public List<Shape> top() {
        List<LinearRing> rings = rest.stream()
                .map(ring -> Overlay.FACTORY.createLinearRing(
                        Stream.concat(ring.stream(), Stream.of(ring.getFirst())).toArray(Coordinate[]::new)))
                .toList();
        LinearRing[] holes = rings.stream()
                .filter(ring -> Orientation.isCCWArea(ring.getCoordinates()))
                .toArray(LinearRing[]::new);
        List<Shape> shapes = new ArrayList<>();
        for (LinearRing ring : rings) {
            if (!Orientation.isCCWArea(ring.getCoordinates())) {
                LinearRing[] inside = Stream.of(holes)
                        .filter(hole -> PointLocation.isInRing(hole.getCoordinate(), ring.getCoordinates()))
                        .toArray(LinearRing[]::new);
                Polygon polygon = Overlay.FACTORY.createPolygon(ring, inside);
                Shape rounded = Shape.rough(polygon);
                // Mending is most of the cost of a mansard, and few need it.
                shapes.addAll(
                        rounded.isConvex()
                                ? List.of(Shape.of(rounded.toPolygon()))
                                : Shape.allOf(Overlay.snap(GeometryFixer.fix(polygon))));
            }
        }
        return shapes;
    }
}
