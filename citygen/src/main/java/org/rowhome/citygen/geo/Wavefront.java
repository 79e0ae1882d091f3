package org.rowhome.citygen.geo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Skeleton.Crease;
import org.rowhome.citygen.geo.Skeleton.Span;
import org.rowhome.citygen.geo.Skeleton.Stage;
import org.rowhome.citygen.geo.Skeleton.Sweep;

/**
 * Moves a shape's edges inwards from one event to the next: an edge shrinks to nothing, or a corner runs into an edge.
 *
 * <p>Buildings are full of parallel walls, which would make events coincide. So the corners are first shaken by far
 * less than a texel, and what is swept is measured against the true edges afterwards.
 */
final class Wavefront {
    private static final double SHAKE_TEXELS = 2e-3;
    private static final double EXACT = 1e-9;
    private static final double MIN_SWEEP_TIME = 0.02;

    private static final class Line {
        final int index;
        final Edge edge;
        final double alongX;
        final double alongZ;
        double pace;
        double insetAtStage;

        Line(int index, Edge edge, Coordinate from, Coordinate to) {
            this.index = index;
            this.edge = edge;
            alongX = (to.x - from.x) / from.distance(to);
            alongZ = (to.y - from.y) / from.distance(to);
        }

        double along(double x, double z) {
            return x * alongX + z * alongZ;
        }

        double inwards(double x, double z) {
            return x * alongZ - z * alongX;
        }
    }

    /** A corner of the front. It also stands for the side that runs from it to the next. */
    private static final class Corner {
        final Line before;
        final Line after;
        Corner previous = this;
        Corner next = this;
        double x;
        double z;
        double speedX;
        double speedZ;
        Coordinate born = new Coordinate();
        Span swept = new Span(0, 0, 0, 0);

        Corner(Line before, Line after, double x, double z) {
            this.before = before;
            this.after = after;
            this.x = x;
            this.z = z;
        }

        boolean convex() {
            return before.inwards(after.alongX, after.alongZ) > 0;
        }

        double speed() {
            return Math.abs(speedX) + Math.abs(speedZ);
        }
    }

    /** The side that starts at {@code side} vanishes or, if there is a {@code splitter}, is cut in two by it. */
    private record Event(
            double delay, Corner side, @Nullable Corner splitter) {}

    private final Spot origin;
    private final List<Line> lines = new ArrayList<>();
    private final List<Corner> corners = new ArrayList<>();
    private final List<Sweep> sweeps = new ArrayList<>();
    private final List<Crease> creases = new ArrayList<>();
    private double time;
    private double stageStart;

    Wavefront(Shape shape) {
        origin = shape.rings().getFirst().spot(0);
        for (Polyline ring : shape.rings()) {
            int first = lines.size();
            List<Edge> edges = ring.edges();
            int count = edges.size();
            Coordinate[] shaken = new Coordinate[count];
            Arrays.setAll(
                    shaken,
                    i -> new Coordinate(
                            ring.x(i) - origin.x() + Dice.of(first + i, 0).unit() * SHAKE_TEXELS,
                            ring.z(i) - origin.z() + Dice.of(first + i, 1).unit() * SHAKE_TEXELS));
            for (int i = 0; i < count; i++) {
                lines.add(new Line(first + i, edges.get(i), shaken[i], shaken[(i + 1) % count]));
            }
            for (int i = 0; i < count; i++) {
                corners.add(new Corner(
                        lines.get(first + (i + count - 1) % count), lines.get(first + i), shaken[i].x, shaken[i].y));
            }
            for (int i = 0; i < count; i++) {
                link(corners.get(first + i), corners.get(first + (i + 1) % count));
            }
        }
    }

    void run(Stage stage) {
        for (Line line : lines) {
            line.insetAtStage += line.pace * (time - stageStart);
            line.pace = stage.paces().get(line.index);
        }
        stageStart = time;
        corners.forEach(this::start);
        // A sound front has fewer events than this; the limit only guarantees an end.
        for (int left = 8 * lines.size(); left > 0 && !corners.isEmpty(); left--) {
            Event event = firstEvent(stage.until() - time);
            advance(event == null ? stage.until() - time : event.delay());
            if (event == null) {
                break;
            }
            Corner splitter = event.splitter();
            if (splitter == null) {
                collapse(event.side());
            } else {
                split(event.side(), splitter);
            }
        }
        for (Corner corner : corners) {
            sweep(corner);
            crease(corner);
        }
    }

    Skeleton skeleton() {
        List<List<Coordinate>> rest = new ArrayList<>();
        Set<Corner> seen = new HashSet<>();
        for (Corner first : corners) {
            List<Coordinate> ring = new ArrayList<>();
            for (Corner corner = first; seen.add(corner); corner = corner.next) {
                ring.add(position(corner));
            }
            if (!ring.isEmpty()) {
                rest.add(ring);
            }
        }
        return new Skeleton(sweeps, creases, rest, time);
    }

    private @Nullable Event firstEvent(double within) {
        Event first = null;
        double soonest = within;
        for (Corner corner : corners) {
            Corner next = corner.next;
            double shrinking = corner.after.along(corner.speedX - next.speedX, corner.speedZ - next.speedZ);
            double delay = Math.max(0, corner.after.along(next.x - corner.x, next.z - corner.z)) / shrinking;
            if (shrinking > EXACT && delay < soonest) {
                soonest = delay;
                first = new Event(delay, corner, null);
            }
        }
        for (Corner corner : corners) {
            if (!corner.convex()) {
                for (Corner side : corners) {
                    double delay = untilHit(corner, side);
                    if (delay < soonest) {
                        soonest = delay;
                        first = new Event(delay, side, corner);
                    }
                }
            }
        }
        return first;
    }

    private static double untilHit(Corner corner, Corner side) {
        Line line = side.after;
        double closing = line.pace - line.inwards(corner.speedX, corner.speedZ);
        double gap = line.inwards(corner.x - side.x, corner.z - side.z);
        if (closing < EXACT || gap < -EXACT || line.index == corner.before.index || line.index == corner.after.index) {
            return Double.POSITIVE_INFINITY;
        }
        double delay = Math.max(0, gap) / closing;
        return beyond(line, corner, side, delay) > 0 && beyond(line, corner, side.next, delay) < 0
                ? delay
                : Double.POSITIVE_INFINITY;
    }

    private static double beyond(Line line, Corner corner, Corner other, double delay) {
        return line.along(
                corner.x - other.x + delay * (corner.speedX - other.speedX),
                corner.z - other.z + delay * (corner.speedZ - other.speedZ));
    }

    private void advance(double delay) {
        time += delay;
        for (Corner corner : corners) {
            corner.x += corner.speedX * delay;
            corner.z += corner.speedZ * delay;
        }
    }

    private void collapse(Corner side) {
        Corner end = side.next;
        sweep(side.previous);
        sweep(side);
        sweep(end);
        retire(side);
        retire(end);
        join(side.previous, side.speed() < end.speed() ? side : end, end.after, end.next);
    }

    private void split(Corner side, Corner splitter) {
        Corner end = side.next;
        sweep(side);
        sweep(splitter.previous);
        sweep(splitter);
        retire(splitter);
        join(splitter.previous, splitter, side.after, end);
        join(side, splitter, splitter.after, splitter.next);
    }

    /** Puts a new corner between two, unless that leaves a ring with no inside. */
    private void join(Corner previous, Corner at, Line after, Corner next) {
        Corner corner = new Corner(previous.after, after, at.x, at.z);
        link(previous, corner);
        link(corner, next);
        if (previous.equals(next)) {
            retire(previous);
            return;
        }
        corners.add(corner);
        start(corner);
        previous.swept = span(previous);
    }

    private static void link(Corner from, Corner to) {
        from.next = to;
        to.previous = from;
    }

    private void start(Corner corner) {
        Line a = corner.before;
        Line b = corner.after;
        double turn = a.inwards(b.alongX, b.alongZ);
        boolean straight = Math.abs(turn) < 1e-13;
        corner.speedX = straight ? a.alongZ * a.pace : (a.pace * b.alongX - b.pace * a.alongX) / turn;
        corner.speedZ = straight ? -a.alongX * a.pace : (a.pace * b.alongZ - b.pace * a.alongZ) / turn;
        corner.born = position(corner);
        corner.swept = span(corner);
    }

    private void retire(Corner corner) {
        crease(corner);
        corners.remove(corner);
    }

    private void sweep(Corner side) {
        Span now = span(side);
        if (time - side.swept.time() > MIN_SWEEP_TIME) {
            sweeps.add(new Sweep(side.after.index, side.swept, now));
        }
        side.swept = now;
    }

    private void crease(Corner corner) {
        Coordinate now = position(corner);
        if (now.distance(corner.born) > 1) {
            creases.add(new Crease(corner.before.index, corner.after.index, corner.convex(), corner.born, now));
        }
    }

    private Span span(Corner side) {
        Line line = side.after;
        double start =
                line.along(line.edge.from().x() - origin.x(), line.edge.from().z() - origin.z());
        return new Span(
                time,
                line.insetAtStage + line.pace * (time - stageStart),
                line.along(side.x, side.z) - start,
                line.along(side.next.x, side.next.z) - start);
    }

    private Coordinate position(Corner corner) {
        return new Coordinate(corner.x + origin.x(), corner.z + origin.z(), time);
    }
}
