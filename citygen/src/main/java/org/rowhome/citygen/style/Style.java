package org.rowhome.citygen.style;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rowhome.ingest.error.InputException;

/**
 * A resolved style.
 *
 * @param ramps {@link Ramp#STEPS} hex colours for each name
 * @param buildings by name; a building gets one of those that fit it best, by weight
 */
public record Style(
        String name,
        Map<String, List<String>> ramps,
        StreetStyle streets,
        InfillStyle infill,
        Map<String, BuildingType> buildings,
        SignStyle signs,
        PropStyle props,
        LifeStyle life) {
    public Style {
        if (ramps.size() > Ramp.MAX_RAMPS) {
            throw new IllegalArgumentException("a palette holds " + Ramp.MAX_RAMPS + " ramps, not " + ramps.size());
        }
        Map<String, List<String>> ordered = new LinkedHashMap<>();
        for (Ramp ramp : Ramp.values()) {
            List<String> colours = ramps.get(ramp.key());
            if (colours == null) {
                throw new IllegalArgumentException("every style needs a ramp named " + ramp.key());
            }
            ordered.put(ramp.key(), colours);
        }
        ordered.putAll(ramps);
        ramps = Collections.unmodifiableMap(ordered);
    }

    /** A ramp's number. Those of {@link Ramp} come first, so that theirs is their ordinal. */
    public int ramp(String key) {
        int number = 0;
        for (String candidate : ramps.keySet()) {
            if (candidate.equals(key)) {
                return number;
            }
            number++;
        }
        throw new InputException("style " + name + " has no ramp named " + key);
    }

    public BuildingType buildingType(String key) {
        return Objects.requireNonNull(buildings.get(key), key);
    }
}
