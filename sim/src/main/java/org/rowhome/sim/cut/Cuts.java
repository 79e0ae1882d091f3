package org.rowhome.sim.cut;

import java.util.Map;
import java.util.Set;
import org.rowhome.citygen.plan.Thing;

/**
 * The things that are lowered, by id, and the height above which each is not drawn.
 *
 * @param uncapped buildings whose room is drawn in place of their cap
 * @param underground whether the ground and all that stands on it are gone
 */
public record Cuts(Map<Long, Integer> heightsPx, Set<Long> uncapped, boolean underground) {
    public static final Cuts NONE = new Cuts(Map.of());
    public static final Cuts UNDERGROUND = new Cuts(Map.of(), Set.of(), true);
    public static final int UNCUT = 1 << 20;

    public Cuts(Map<Long, Integer> heightsPx) {
        this(heightsPx, Set.of(), false);
    }

    public int heightPx(Thing thing) {
        return heightsPx.isEmpty() ? UNCUT : heightsPx.getOrDefault(thing.id(), UNCUT);
    }
}
