package org.rowhome.sim.cut;

import java.util.Map;
import org.rowhome.citygen.plan.Thing;

/** The things that are lowered, by id, and the height above which each is not drawn. */
public record Cuts(Map<Long, Integer> heightsPx) {
    public static final Cuts NONE = new Cuts(Map.of());
    public static final int UNCUT = 1 << 20;

    public int heightPx(Thing thing) {
        return heightsPx.isEmpty() ? UNCUT : heightsPx.getOrDefault(thing.id(), UNCUT);
    }
}
