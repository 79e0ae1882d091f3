package org.rowhome.citygen.plan;

import java.util.List;
import org.rowhome.citygen.geo.Polyline;

/**
 * The part of a traffic route that lies on one street, with its timetable, which repeats every {@link SignalCycle}. At
 * each tick a car is at one of the stations. The first and last belong to the neighbouring runs, and are here so that a
 * car can be eased towards them.
 *
 * @param route the same for every run of one route
 * @param stations distances along {@code path}
 * @param heightsPx of the roadway at each station; empty on the ground
 * @param bikeLaneTexels how far to the right of each station cyclists ride; empty where they share the lane
 */
public record Run(
        long route,
        Polyline path,
        List<Integer> stations,
        List<Integer> heightsPx,
        List<Integer> bikeLaneTexels,
        List<Car> cars) {
    /** How far a car on a run can be from the bounds of its street's cell. */
    public static final int OVERHANG_TEXELS = 200;

    /**
     * One of the cars that drive the route in every cycle.
     *
     * @param tick at which the one that set out in cycle 0 reaches the second station
     * @param stays how many ticks it stays at that station and each later one but the last, a base 36 digit each
     */
    public record Car(int tick, String stays) {
        public int stay(int station) {
            return Character.digit(stays.charAt(station - 1), Character.MAX_RADIX);
        }
    }
}
