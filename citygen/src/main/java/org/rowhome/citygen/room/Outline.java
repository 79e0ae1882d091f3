package org.rowhome.citygen.room;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;

/** A footprint in a floor's own U and V. */
final class Outline {
    private final Shape shape;
    private final List<Edge> edges;

    Outline(Shape footprint, Axes axes) {
        shape = new Shape(footprint.rings().stream()
                .map(ring -> Polyline.of(Stream.of(ring.coordinates())
                        .map(at -> new Coordinate(axes.u(at.x, at.y), axes.v(at.x, at.y)))
                        .toArray(Coordinate[]::new)))
                .toList());
        edges = shape.edges();
    }

    private Outline(Shape shape, List<Edge> edges) {
        this.shape = shape;
        this.edges = edges;
    }

    /** One that answers faster, but only for what lies in an area that is partly indoors. */
    Outline within(Rect area) {
        Rect reach = area.grown(FloorPlan.WALL_TEXELS);
        var box = new Rectangle2D.Double(reach.u0(), reach.v0(), reach.width(), reach.depth());
        return new Outline(
                shape,
                edges.stream()
                        .filter(edge -> box.intersectsLine(
                                edge.from().x(),
                                edge.from().z(),
                                edge.to().x(),
                                edge.to().z()))
                        .toList());
    }

    Rect bounds() {
        Box box = Box.of(shape.envelope(), 0, 0);
        return new Rect(box.minX(), box.minZ(), box.maxX(), box.maxZ());
    }

    /** Whether an area is indoors, and clear of the walls. */
    boolean holds(Rect area) {
        double margin = FloorPlan.WALL_TEXELS - 1.5;
        var wider = new Rectangle2D.Double(
                area.u0() - margin, area.v0() - margin, area.width() + 2 * margin, area.depth() + 2 * margin);
        for (Edge edge : edges) {
            if (wider.intersectsLine(
                    edge.from().x(), edge.from().z(), edge.to().x(), edge.to().z())) {
                return false;
            }
        }
        return edges.isEmpty() || shape.contains(area.middleU(), area.middleV());
    }

    /** How far it is to the back, from just inside the front wall. */
    int depthAt(int u) {
        return (int) Math.min(bounds().v1(), 2 + shape.distanceAlong(u, 2, 0, 1));
    }

    /** The V of each wall that runs across, in order. */
    int[] crossWalls(int minTexels) {
        return edges.stream()
                .filter(edge -> Math.abs(edge.alongX()) > 0.95 && edge.length() >= minTexels)
                .mapToInt(edge -> (edge.from().z() + edge.to().z()) / 2)
                .sorted()
                .toArray();
    }

    /** The stretches that are indoors all the way from one V to another. */
    List<Rect> across(int v0, int v1) {
        List<Rect> found = new ArrayList<>();
        int slack = Math.min(8, (v1 - v0) / 4);
        for (Rect near : spans(v0 + slack + 0.5)) {
            for (Rect far : spans(v1 - slack - 0.5)) {
                Rect both = new Rect(Math.max(near.u0(), far.u0()), v0, Math.min(near.u1(), far.u1()), v1);
                if (both.width() > 0) {
                    found.add(both);
                }
            }
        }
        return found;
    }

    private List<Rect> spans(double v) {
        int[] crossings = edges.stream()
                .filter(edge -> (edge.from().z() > v) != (edge.to().z() > v))
                .mapToInt(edge ->
                        (int) Math.round(edge.from().x() + (v - edge.from().z()) * edge.alongX() / edge.alongZ()))
                .sorted()
                .toArray();
        return IntStream.range(0, crossings.length / 2)
                .mapToObj(i -> new Rect(crossings[2 * i], 0, crossings[2 * i + 1], 0))
                .toList();
    }
}
