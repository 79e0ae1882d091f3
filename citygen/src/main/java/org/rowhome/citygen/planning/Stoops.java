package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;

/** Joins the steps of houses that were built together and whose doors stand side by side. */
final class Stoops {
    /** The farthest that a door's middle may be from the party wall. */
    private static final int REACH_TEXELS = 28;

    private Stoops() {}

    static List<Building> share(List<Building> block) {
        Map<Spot, Integer> byLeftEnd = new HashMap<>();
        for (int i = 0; i < block.size(); i++) {
            Door door = steps(block.get(i));
            if (door != null && door.centreTexels() <= REACH_TEXELS) {
                byLeftEnd.put(front(block.get(i), door).from(), i);
            }
        }
        List<Building> shared = new ArrayList<>(block);
        for (int i = 0; i < block.size() && !byLeftEnd.isEmpty(); i++) {
            Building left = block.get(i);
            Door door = steps(left);
            if (door == null || door.centreTexels() <= REACH_TEXELS) {
                continue;
            }
            Edge front = front(left, door);
            Integer next = front.length() - door.centreTexels() <= REACH_TEXELS ? byLeftEnd.get(front.to()) : null;
            if (next != null) {
                Building right = block.get(next);
                Door other = Objects.requireNonNull(right.door());
                if (left.look().run() == right.look().run()
                        && left.type().equals(right.type())
                        && left.elevation().floorPx() == right.elevation().floorPx()
                        && door.stoopTexels() == other.stoopTexels()
                        && front.cosine(front(right, other)) > 0.999) {
                    shared.set(i, left.with(left.abutments(), door.sharingStoopAt((int) Math.round(front.length()))));
                    shared.set(next, right.with(right.abutments(), other.sharingStoopAt(0)));
                }
            }
        }
        return List.copyOf(shared);
    }

    /** The street door, if it is up a plain flight of steps. */
    private static @Nullable Door steps(Building building) {
        Door door = building.door();
        return door != null && door.stoopTexels() > 0 && !door.porch() ? door : null;
    }

    private static Edge front(Building building, Door door) {
        return building.footprint().edge(door.wall());
    }
}
