package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    private enum Placing {
        ANYWHERE,
        BY_THE_WALL,
        PAINT
    }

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
        return Area.ofRing(outline.rings().getFirst().coordinates());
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
        int left = (int) wanted.getMinX();
        int back = (int) wanted.getMinY();
        wanted.expandBy(MARGIN_TEXELS - 0.5);
        if (width <= 0 || depth <= 0 || !extent.contains(wanted)) {
            return Optional.empty();
        }
        for (LineSegment wall : walls) {
            if (wanted.intersects(wall.p0, wall.p1)
                    && new RectangleLineIntersector(wanted).intersects(wall.p0, wall.p1)) {
                return Optional.empty();
            }
        }
        double[] middle = frame.toPlan(left + width / 2.0, 0, back + depth / 2.0);
        return outline.contains(middle[0], middle[2]) ? Optional.of(pad(left, back, width, depth)) : Optional.empty();
    }

    Optional<Pad> anywhere(int width, int depth, Dice dice) {
        return search(Placing.ANYWHERE, width, depth, dice);
    }

    Optional<Pad> overlayAnywhere(int width, int depth, Dice dice) {
        return search(Placing.PAINT, width, depth, dice);
    }

    /** Against one of the long walls. */
    Optional<Pad> byTheWall(int width, int depth, Dice dice) {
        return search(Placing.BY_THE_WALL, width, depth, dice);
    }

    /** As near to the middle as it fits. */
    Optional<Pad> central(int width, int depth, Dice dice) {
        Optional<Pad> middle =
                claim(((int) extent.getWidth() - width) / 2, ((int) extent.getHeight() - depth) / 2, width, depth);
        return middle.isPresent() ? middle : anywhere(width, depth, dice);
    }

    private Optional<Pad> search(Placing placing, int width, int depth, Dice dice) {
        Optional<Pad> found = Optional.empty();
        for (int i = 0; i < TRIES && found.isEmpty(); i++) {
            Dice at = dice.on(i);
            int out = placing != Placing.BY_THE_WALL
                    ? across(depth, at)
                    : at.on("side").chance(0.5) ? MARGIN_TEXELS : (int) extent.getHeight() - MARGIN_TEXELS - depth;
            found = placing == Placing.PAINT
                    ? overlay(along(width, at), out, width, depth)
                    : claim(along(width, at), out, width, depth);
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
