package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.planning.street.Mass;

/** The land of one block that lies behind its sidewalks, while it is being covered. It knows which of it is still free. */
final class Lots {
    /** Of the lots' area under buildings, above which the rest is paved rather than green. */
    private static final double URBAN_COVERAGE = 0.24;

    /** Above this, detached houses have hedged gardens. */
    private static final double SUBURBAN_COVERAGE = 0.08;

    private record Boxed(Shape shape, int left, int top, int right, int bottom) {
        static Boxed of(Shape shape) {
            Envelope box = shape.envelope();
            return new Boxed(shape, (int) box.getMinX(), (int) box.getMinY(), (int) box.getMaxX(), (int) box.getMaxY());
        }

        boolean touches(int minX, int minZ, int maxX, int maxZ) {
            return minX <= right && maxX >= left && minZ <= bottom && maxZ >= top;
        }
    }

    private final Shape curb;
    private final List<Shape> shapes;
    private final List<Boxed> walls = new ArrayList<>();
    private final List<Boxed> taken = new ArrayList<>();
    private final List<Cover> covers = new ArrayList<>();
    private final List<Strip> strips = new ArrayList<>();
    private final double area;
    private final boolean urban;
    private final boolean suburban;

    Lots(Shape curb, List<Shape> shapes, List<Mass> footprints) {
        this.curb = curb;
        this.shapes = shapes;
        double built = 0;
        for (Mass footprint : footprints) {
            walls.add(Boxed.of(footprint.shape()));
            Coordinate middle = footprint.envelope().centre();
            built += curb.contains(middle.x, middle.y) ? footprint.polygon().getArea() : 0;
        }
        area = shapes.stream().mapToDouble(shape -> shape.toPolygon().getArea()).sum();
        urban = built > URBAN_COVERAGE * area;
        suburban = !urban && built > SUBURBAN_COVERAGE * area;
        shapes.forEach(shape -> covers.add(new Cover(urban ? Cover.Kind.YARD : Cover.Kind.MEADOW, shape)));
    }

    Shape curb() {
        return curb;
    }

    List<Shape> shapes() {
        return shapes;
    }

    /** In square texels. */
    double area() {
        return area;
    }

    /** Which points of a lattice are free, row by row. {@code toLattice} turns a shape into its axes. */
    BitSet free(Spot first, int columns, int rows, int step, UnaryOperator<Shape> toLattice) {
        BitSet free = new BitSet();
        List<Shape> all = Stream.concat(
                        shapes.stream(),
                        Stream.concat(walls.stream(), taken.stream()).map(Boxed::shape))
                .map(toLattice)
                .toList();
        for (int i = 0; i < all.size(); i++) {
            Envelope box = all.get(i).envelope();
            for (int row = steps(box.getMinY() - first.z(), step, rows);
                    row < steps(box.getMaxY() - first.z(), step, rows);
                    row++) {
                double[] crossings = all.get(i).crossings(first.z() + row * step);
                for (int span = 0; span < crossings.length; span += 2) {
                    free.set(
                            row * columns + steps(crossings[span] - first.x(), step, columns),
                            row * columns + steps(crossings[span + 1] - first.x(), step, columns),
                            i < shapes.size());
                }
            }
        }
        return free;
    }

    private static int steps(double texels, int step, int limit) {
        return Math.max(0, Math.min(limit, (int) Math.ceil(texels / step)));
    }

    boolean isFree(Spot at) {
        return !isBuilt(at) && !isTaken(at) && contains(at);
    }

    /** Whether a shape lies in the lots, and touches no building and nothing that is taken. */
    boolean isFree(Shape shape) {
        Envelope box = shape.envelope();
        for (List<Boxed> all : List.of(walls, taken)) {
            for (Shape other : near(all, box)) {
                if (other.meets(shape)) {
                    return false;
                }
            }
        }
        return shapes.stream().anyMatch(lot -> lot.encloses(shape));
    }

    boolean isSuburban() {
        return suburban;
    }

    boolean isUrban() {
        return urban;
    }

    List<Cover> covers() {
        return covers;
    }

    List<Strip> strips() {
        return strips;
    }

    /** Adds a cover that nothing generated may overlap. */
    void take(Cover.Kind kind, Shape shape) {
        covers.add(new Cover(kind, shape));
        taken.add(Boxed.of(shape));
    }

    /** As {@link #take}, for a shape that may stick out of the block. */
    void takeInside(Cover.Kind kind, Shape shape) {
        if (curb.encloses(shape)) {
            take(kind, shape);
        } else {
            Cutouts.inside(shape.toPolygon(), curb).forEach(part -> take(kind, Shape.of(part)));
        }
    }

    /** Adds a strip that nothing generated may overlap. */
    void take(Strip strip) {
        strips.add(strip);
        int half = strip.kind() == Strip.Kind.RAIL ? strip.widthTexels() : strip.widthTexels() / 2 + 2;
        for (Edge edge : strip.line().edges()) {
            Shape shape = Lines.rectangle(edge, 0, edge.length(), -half, half);
            taken.add(Boxed.of(shape));
        }
    }

    boolean contains(Spot at) {
        for (Shape shape : shapes) {
            if (shape.contains(at.x(), at.z())) {
                return true;
            }
        }
        return false;
    }

    boolean isBuilt(Spot at) {
        return hits(walls, at);
    }

    boolean isTaken(Spot at) {
        return hits(taken, at);
    }

    /** How far a ray goes before it meets a building; at most its own length. */
    double toWall(Edge ray) {
        return reach(walls, ray);
    }

    /** How far a ray goes before it meets what is taken, or leaves the lots. */
    double toLimit(Edge ray) {
        return Math.min(reach(taken, ray), toEdge(ray));
    }

    double toEdge(Edge ray) {
        double nearest = ray.length();
        for (Shape shape : shapes) {
            nearest = Math.min(
                    nearest, shape.distanceAlong(ray.from().x(), ray.from().z(), ray.alongX(), ray.alongZ()));
        }
        return nearest;
    }

    private static boolean hits(List<Boxed> all, Spot at) {
        for (int i = 0; i < all.size(); i++) {
            Boxed one = all.get(i);
            if (one.touches(at.x(), at.z(), at.x(), at.z()) && one.shape().contains(at.x(), at.z())) {
                return true;
            }
        }
        return false;
    }

    private static double reach(List<Boxed> all, Edge ray) {
        double nearest = ray.length();
        for (Shape shape : near(all, Lines.envelope(ray))) {
            nearest = Math.min(
                    nearest, shape.distanceAlong(ray.from().x(), ray.from().z(), ray.alongX(), ray.alongZ()));
        }
        return nearest;
    }

    private static List<Shape> near(List<Boxed> all, Envelope box) {
        int left = (int) box.getMinX();
        int top = (int) box.getMinY();
        int right = (int) box.getMaxX();
        int bottom = (int) box.getMaxY();
        List<Shape> near = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Boxed one = all.get(i);
            if (one.touches(left, top, right, bottom)) {
                near.add(one.shape());
            }
        }
        return near;
    }
}
