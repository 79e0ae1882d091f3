package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.locationtech.jts.algorithm.Area;
import org.locationtech.jts.algorithm.RectangleLineIntersector;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;

/** The free space on a flat roof, in the frame of its longest edge. What is claimed does not depend on the level of detail. */
final class Plot {
    /** Clear of the parapet. */
    private static final int MARGIN_TEXELS = 5;

    private static final int TRIES = 6;

    private final Shape outline;
    private final Frame frame;
    private final Skin coating;
    private final Envelope extent;
    private final List<LineSegment> walls = new ArrayList<>();
    private final List<Envelope> taken = new ArrayList<>();

    Plot(Shape outline, Edge axis, Frame frame, Skin coating) {
        this.outline = outline;
        this.frame = frame;
        this.coating = coating;
        extent = outline.extentFrom(axis);
        outline.edges().forEach(edge -> walls.add(new LineSegment(local(edge.from()), local(edge.to()))));
    }

    Skin coating() {
        return coating;
    }
    /** Round the whole roof. Unlike a claim, it may reach beyond the edge. */
    Pad all() {
        return pad((int) extent.getMinX(), (int) extent.getMinY(), (int) extent.getWidth(), (int) extent.getHeight());
    }

    double area() {
        return Area.ofRing(outline.rings().get(0).coordinates());
    }

    /** From the corner of {@link #all}. Empty unless it is on the roof and free. */
    Optional<Pad> claim(int u, int out, int width, int depth) {
        Envelope wanted = envelope(u, out, width, depth);
        for (Envelope other : taken) {
            if (other.intersects(wanted)) {
                return Optional.empty();
            }
        }
        Optional<Pad> pad = overlay(u, out, width, depth);
        if (pad.isPresent()) {
            taken.add(wanted);
        }
        return pad;
    }

    /** For paint, which may lie under other things. */
    Optional<Pad> overlay(int u, int out, int width, int depth) {
        Envelope wanted = envelope(u, out, width, depth);
        double[] middle = frame.toPlan(wanted.getMinX() + width / 2.0, 0, wanted.getMinY() + depth / 2.0);
        Pad pad = pad((int) wanted.getMinX(), (int) wanted.getMinY(), width, depth);
        wanted.expandBy(MARGIN_TEXELS - 0.5);
        if (width <= 0 || depth <= 0 || !extent.contains(wanted) || !outline.contains(middle[0], middle[2])) {
            return Optional.empty();
        }
        RectangleLineIntersector crossing = new RectangleLineIntersector(wanted);
        for (LineSegment wall : walls) {
            if (crossing.intersects(wall.p0, wall.p1)) {
                return Optional.empty();
            }
        }
        return Optional.of(pad);
    }

    Optional<Pad> anywhere(int width, int depth, Dice dice) {
        return search(dice, at -> claim(along(width, at), across(depth, at), width, depth));
    }

    Optional<Pad> overlayAnywhere(int width, int depth, Dice dice) {
        return search(dice, at -> overlay(along(width, at), across(depth, at), width, depth));
    }

    /** Against one of the long walls. */
    Optional<Pad> byTheWall(int width, int depth, Dice dice) {
        return search(
                dice,
                at -> claim(
                        along(width, at),
                        at.on("side").chance(0.5) ? MARGIN_TEXELS : (int) extent.getHeight() - MARGIN_TEXELS - depth,
                        width,
                        depth));
    }

    /** As near to the middle as it fits. */
    Optional<Pad> central(int width, int depth, Dice dice) {
        return claim(((int) extent.getWidth() - width) / 2, ((int) extent.getHeight() - depth) / 2, width, depth)
                .or(() -> anywhere(width, depth, dice));
    }

    private static Optional<Pad> search(Dice dice, Function<Dice, Optional<Pad>> attempt) {
        Optional<Pad> found = Optional.empty();
        for (int i = 0; i < TRIES && found.isEmpty(); i++) {
            found = attempt.apply(dice.on(i));
        }
        return found;
    }

    private int along(int width, Dice dice) {
        return dice.on("u").between(MARGIN_TEXELS, (int) extent.getWidth() - MARGIN_TEXELS - width);
    }

    private int across(int depth, Dice dice) {
        return dice.on("out").between(MARGIN_TEXELS, (int) extent.getHeight() - MARGIN_TEXELS - depth);
    }

    private Envelope envelope(int u, int out, int width, int depth) {
        int left = (int) extent.getMinX() + u;
        int back = (int) extent.getMinY() + out;
        return new Envelope(left, left + width, back, back + depth);
    }

    private Pad pad(int u, int out, int width, int depth) {
        return new Pad(frame.moved(u, 0, out), width, depth);
    }

    private Coordinate local(Spot spot) {
        double x = spot.x() - frame.originX();
        double z = spot.z() - frame.originZ();
        return new Coordinate(x * frame.alongX() + z * frame.alongZ(), z * frame.alongX() - x * frame.alongZ());
    }
}
