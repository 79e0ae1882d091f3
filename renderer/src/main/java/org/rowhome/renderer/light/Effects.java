package org.rowhome.renderer.light;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.sim.room.Spotlight;

/**
 * What happens for a moment.
 *
 * @param flashes the ramp that each of some things is drawn in, by their ids
 */
public record Effects(
        List<Burst> bursts,
        Map<Long, Ramp> flashes,
        @Nullable Spotlight room) {
    public static final Effects NONE = new Effects(List.of(), Map.of());

    public Effects(List<Burst> bursts, Map<Long, Ramp> flashes) {
        this(bursts, flashes, null);
    }

    /** With a room lit and the rest dimmed, unless it is null. */
    public Effects in(@Nullable Spotlight lit) {
        return new Effects(bursts, flashes, lit);
    }
}
