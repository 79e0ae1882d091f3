package org.rowhome.renderer.light;

import java.util.List;
import java.util.Map;
import org.rowhome.citygen.style.Ramp;

/**
 * What happens for a moment.
 *
 * @param flashes the ramp that each of some things is drawn in, by their ids
 */
public record Effects(List<Burst> bursts, Map<Long, Ramp> flashes) {
    public static final Effects NONE = new Effects(List.of(), Map.of());
}
