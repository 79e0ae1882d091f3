package org.rowhome.citygen.planning.traffic;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.plan.SignalCycle;

/** Finds the times of the cars of one course. Every set of ticks is a whole cycle in an int, and wraps round. */
final class Schedule {
    private static final int STOP_TICKS = 2;

    private final List<Course.Station> stations;
    private final int[] free;
    private final int[] held;

    Schedule(Course course) {
        stations = course.stations;
        free = new int[stations.size()];
        held = new int[stations.size()];
    }

    /** The ticks at which this course's cars are at each station. */
    int[] held() {
        return held;
    }

    /**
     * Adds a car that drives on whenever it can. Gives its tick at each station and one more, or none if it has no room.
     * {@code taken} has, for each station, the ticks at which other routes hold its ground.
     */
    Optional<int[]> addCar(int wantedStart, int[] taken) {
        // A tick's gap on each side keeps moving cars a length apart, and lets a queue pull away one by one.
        Arrays.setAll(
                free, i -> ~(taken[i] | held[i] | Integer.rotateLeft(held[i], 1) | Integer.rotateRight(held[i], 1)));
        int[] usable = usableArrivals();
        if (usable[0] == 0) {
            return Optional.empty();
        }
        int last = stations.size() - 1;
        int[] ticks = new int[last + 2];
        ticks[0] = nextIn(usable[0], wantedStart);
        for (int i = 0; i < last; i++) {
            Course.Station station = stations.get(i);
            ticks[i + 1] = nextIn(usable[i + 1] & station.exits, ticks[i] + 1 + (station.mustStop ? STOP_TICKS : 0));
        }
        ticks[last + 1] = ticks[last] + 1;
        for (int i = 0; i <= last; i++) {
            for (int tick = ticks[i]; tick < ticks[i + 1]; tick++) {
                held[i] |= 1 << (tick % SignalCycle.TICKS);
            }
        }
        return Optional.of(ticks);
    }

    /** Works back from the end: for each station, the ticks of arrival from which the end can still be reached. */
    private int[] usableArrivals() {
        int[] usable = free.clone();
        for (int i = stations.size() - 2; i >= 0; i--) {
            Course.Station station = stations.get(i);
            int ticks = free[i] & Integer.rotateRight(usable[i + 1] & station.exits, 1);
            for (int before = 0; station.mayWait && before != ticks; ) {
                before = ticks;
                ticks |= free[i] & Integer.rotateRight(ticks, 1);
            }
            for (int wait = 0; station.mustStop && wait < STOP_TICKS; wait++) {
                ticks = free[i] & Integer.rotateRight(ticks, 1);
            }
            usable[i] = ticks;
        }
        return usable;
    }

    private static int nextIn(int ticks, int earliest) {
        return earliest + Integer.numberOfTrailingZeros(Integer.rotateRight(ticks, earliest));
    }
}
