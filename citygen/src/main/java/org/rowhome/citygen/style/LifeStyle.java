package org.rowhome.citygen.style;

import java.util.List;
import java.util.stream.Stream;

/**
 * How busy the streets are. Each share is from 0 for none to 1 for full.
 *
 * @param people on foot, at the busiest time of day
 * @param traffic the share of the timetable's cars that run at the busiest time
 * @param parked the share of parking places that are taken
 * @param paints the ramps of private cars, one of which is picked for each
 */
public record LifeStyle(
        double people,
        double traffic,
        double parked,
        @RampKey List<String> paints) {
    public LifeStyle {
        if (!Stream.of(people, traffic, parked).allMatch(share -> share >= 0 && share <= 1) || paints.isEmpty()) {
            throw new IllegalArgumentException(
                    "people, traffic and parked are from 0 to 1, and paints names at least one ramp");
        }
    }
}
