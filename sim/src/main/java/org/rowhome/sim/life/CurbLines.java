package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Route;

/** Traces lines beside a block's curbs. They bend round stoops and furniture, and break where nobody could pass. */
record CurbLines(Clearance ground) {
    static final int STEP_TEXELS = 14;
    /** From the curb, the best first. */
    private static final int[] INSETS = {27, 24, 30, 21, 33, 18, 37, 15, 41, 12, 46, 9};

    private static final int MAX_SKIPPED = 7;
    private static final int MAX_RETREATS = 3;
    private static final int MIN_CORNERS = 8;

    List<Polyline> round(Block block) {
        List<Polyline> lines = new ArrayList<>();
        int firstEdge = 0;
        for (Polyline ring : block.curb().rings()) {
            List<Block.Border> borders = block.borders().subList(firstEdge, firstEdge + ring.size() - 1);
            for (List<Spot> spots : trace(new Route(ring), borders)) {
                if (spots.size() >= MIN_CORNERS) {
                    lines.add(Polyline.of(spots.stream().map(Spot::toCoordinate).toArray(Coordinate[]::new)));
                }
            }
            firstEdge += borders.size();
        }
        return lines;
    }

    private List<List<Spot>> trace(Route ring, List<Block.Border> borders) {
        List<List<Spot>> stretches = new ArrayList<>();
        List<Spot> stretch = new ArrayList<>();
        int skipped = 0;
        int edge = 0;
        for (int along = 1; along < ring.length(); along += STEP_TEXELS) {
            while (ring.distanceTo(edge + 1) < along) {
                edge++;
            }
            if (borders.get(edge) != Block.Border.OPEN && advance(stretch, ring, along)) {
                skipped = 0;
            } else if (++skipped > MAX_SKIPPED && !stretch.isEmpty()) {
                stretches.add(stretch);
                stretch = new ArrayList<>();
            }
        }
        if (!stretch.isEmpty()) {
            stretches.add(stretch);
            join(stretches);
        }
        return stretches;
    }

    /** Joins the last stretch to the first, over the place where the ring starts. */
    private void join(List<List<Spot>> stretches) {
        List<Spot> last = stretches.getLast();
        List<Spot> first = stretches.getFirst();
        Spot from = last.getLast();
        if (from.distance(first.getFirst()) < MAX_SKIPPED * STEP_TEXELS && ground.canStep(from, first.getFirst())) {
            last.addAll(stretches.size() == 1 ? List.of(first.getFirst()) : stretches.remove(0));
        }
    }

    /** Adds the best spot beside a place on the curb, going back a few steps if that is needed to reach it gently. */
    private boolean advance(List<Spot> stretch, Route ring, double along) {
        Edge edge = ring.edgeAt(along);
        for (int retreat = 0; retreat <= Math.min(MAX_RETREATS, Math.max(0, stretch.size() - 1)); retreat++) {
            for (int inset : INSETS) {
                Spot at = ring.at(along, -inset);
                Spot from = stretch.isEmpty() ? at : stretch.get(stretch.size() - 1 - retreat);
                double sideways = Math.abs((at.x() - from.x()) * edge.outX() + (at.z() - from.z()) * edge.outZ());
                // Near a sharp corner, the line beside one edge runs too close to the next.
                if (sideways <= 0.6 * from.distance(at) + (retreat == MAX_RETREATS ? 40 : 0)
                        && ground.canStep(from, at)
                        && ground.isOffCurb(at, inset - 4)
                        && (!stretch.isEmpty() || ground.isOutdoors(at))) {
                    stretch.subList(stretch.size() - retreat, stretch.size()).clear();
                    stretch.add(at);
                    return true;
                }
            }
        }
        return false;
    }
}
