package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.plan.Wing;

/**
 * A wall of one height: an edge of the footprint, or the part of one on either side of the step down to a low wing.
 *
 * @param wall the footprint's edge, or {@link #STEP}
 * @param startTexels how far along that edge it starts
 */
record Stretch(int wall, int startTexels, Edge edge, Wall facing, Elevation elevation) {
    /** The main block's back, over the wing's roof. */
    static final int STEP = -1;

    private static final int WING_PARAPET_PX = 4;

    /** In order round the building. */
    static List<Stretch> all(Building building, List<Edge> edges) {
        Wing wing = building.roof().lowWing() ? building.wing().orElse(null) : null;
        Elevation high = building.elevation();
        Elevation low = building.rearElevation();
        List<Stretch> all = new ArrayList<>(edges.size() + 3);
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            Wall facing = building.walls().get(i);
            if (wing == null || (i != wing.first() && i != wing.last())) {
                all.add(new Stretch(i, 0, edge, facing, wing != null && wing.owns(i) ? low : high));
                continue;
            }
            boolean down = i == wing.first();
            Spot at = down ? wing.step().from() : wing.step().to();
            if (!at.equals(edge.from())) {
                all.add(new Stretch(i, 0, new Edge(edge.from(), at), facing, down ? high : low));
            }
            if (down) {
                all.add(new Stretch(STEP, 0, wing.step(), Wall.BACK, high.from(low.eavePx() - WING_PARAPET_PX)));
            }
            if (!at.equals(edge.to())) {
                int start = (int) Math.round(edge.from().distance(at));
                all.add(new Stretch(i, start, new Edge(at, edge.to()), facing, down ? low : high));
            }
        }
        return all;
    }

    /** Those against this stretch, measured from its start. */
    List<Abutment> abutments(Building building) {
        List<Abutment> found = new ArrayList<>();
        int length = (int) Math.round(edge.length());
        for (Abutment abutment : building.abutments()) {
            int from = Math.max(0, abutment.fromTexels() - startTexels);
            int to = Math.min(length, abutment.toTexels() - startTexels);
            if (abutment.wall() == wall && to - from > 1) {
                found.add(abutment.between(from, to, abutment.topPx()));
            }
        }
        return found;
    }
}
