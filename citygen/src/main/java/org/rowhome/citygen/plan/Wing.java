package org.rowhome.citygen.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/**
 * The back of a house, which a straight line parts from its main block.
 *
 * @param first the wall on which the line starts, and likewise {@code last}; those between are wholly the wing's
 * @param step the line, as the main block's back wall
 */
public record Wing(List<Edge> walls, int first, int last, Edge step) {
    /** A corner this near the line is taken to be on it. */
    private static final int SNAP_TEXELS = 6;

    private static final int MIN_WIDTH_TEXELS = 24;

    /** Empty unless exactly one part of the footprint lies that far behind the wall. */
    public static Optional<Wing> behind(Shape footprint, int mainWall, int depthTexels) {
        if (depthTexels == 0 || footprint.rings().size() > 1) {
            return Optional.empty();
        }
        List<Edge> walls = footprint.edges();
        Edge main = walls.get(mainWall);
        int first = 0;
        int last = 0;
        int crossings = 0;
        for (int i = 0; i < walls.size(); i++) {
            boolean fromBehind = -main.outTo(walls.get(i).from()) > depthTexels + SNAP_TEXELS;
            if (fromBehind != -main.outTo(walls.get(i).to()) > depthTexels + SNAP_TEXELS) {
                first = fromBehind ? first : i;
                last = fromBehind ? i : last;
                crossings++;
            }
        }
        if (crossings != 2) {
            return Optional.empty();
        }
        Edge step = new Edge(
                crossing(walls.get(first), main, depthTexels),
                crossing(walls.get(last).reversed(), main, depthTexels));
        Wing wing = new Wing(walls, first, last, step);
        return step.length() < MIN_WIDTH_TEXELS || step.cosine(main) > -0.9 || wing.isPinched()
                ? Optional.empty()
                : Optional.of(wing);
    }

    /** Whether another wall comes up to the line or crosses it, which would pinch one of the two parts. */
    private boolean isPinched() {
        Polyline line = Lines.of(step.from(), step.to());
        for (int i = 0; i < walls.size(); i++) {
            Edge wall = walls.get(i);
            if (touches(walls.get(first), wall.from()) || touches(walls.get(last), wall.from())) {
                return true;
            }
            if (!isEnd(wall.from())
                    && (line.isWithin(wall.from().x(), wall.from().z(), SNAP_TEXELS - 1)
                            || (i != first && i != last && !isEnd(wall.to()) && Lines.crossing(step, wall) >= 0))) {
                return true;
            }
        }
        return false;
    }

    /** A wall that is cut moves a little, because the cut is rounded to a texel. */
    private static boolean touches(Edge cut, Spot corner) {
        return !corner.equals(cut.from())
                && !corner.equals(cut.to())
                && Math.abs(cut.outTo(corner)) < 1
                && Lines.of(cut.from(), cut.to()).isWithin(corner.x(), corner.z(), 1);
    }

    private boolean isEnd(Spot corner) {
        return corner.equals(step.from()) || corner.equals(step.to());
    }

    /** Where a wall that runs back from the main block meets the line. */
    private static Spot crossing(Edge wall, Edge main, int depthTexels) {
        double before = depthTexels + main.outTo(wall.from());
        return before < SNAP_TEXELS
                ? wall.from()
                : wall.at(wall.length() * before / (main.outTo(wall.from()) - main.outTo(wall.to())), 0);
    }

    public Shape outline() {
        return ring(step.from(), first, last, step.to());
    }

    public Shape mainBlock() {
        return ring(step.to(), last, first, step.from());
    }

    /** Whether a wall is the wing's from end to end. */
    public boolean owns(int wall) {
        return wall != first && Math.floorMod(wall - first, walls.size()) < Math.floorMod(last - first, walls.size());
    }

    private Shape ring(Spot start, int fromWall, int toWall, Spot end) {
        List<Spot> corners = new ArrayList<>(List.of(start));
        for (int wall = fromWall; wall != toWall; wall = (wall + 1) % walls.size()) {
            corners.add(walls.get(wall).to());
        }
        corners.add(end);
        corners.add(start);
        return new Shape(List.of(Lines.of(corners.toArray(Spot[]::new))));
    }
}
