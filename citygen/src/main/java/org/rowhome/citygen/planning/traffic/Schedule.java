package org.rowhome.citygen.planning.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.plan.SignalCycle;

/**
 * The times of the cars of one course: for each car, its tick at each station and one more. Every set of ticks is a whole
 * cycle in an int, and wraps round.
 */
final class Schedule {
    private static final int STOP_TICKS = 2;

    private final List<Course.Station> stations;
    private final Dice dice;
    private final int mostCars;
    private final List<int[]> cars = new ArrayList<>();
    private final int[] held;
    private int jam;

    Schedule(Course course, Dice dice, int mostCars) {
        this.dice = dice;
        this.mostCars = mostCars;
        stations = course.stations;
        held = new int[stations.size()];
    }

    List<int[]> cars() {
        return List.copyOf(cars);
    }

    boolean wantsMore() {
        return cars.size() < mostCars;
    }

    /** The ticks at which this course's cars are at each station. */
    int[] held() {
        return held;
    }

    /** The station that the last car to be refused could not get past. */
    int jam() {
        return jam;
    }

    void replace(List<int[]> others) {
        cars.clear();
        Arrays.fill(held, 0);
        others.forEach(this::hold);
    }

    /**
     * Adds a car that drives on whenever it can, if it has room.
     *
     * @param taken for each station, the ticks at which cars at other stations hold its ground
     * @param turnsEarly whether it turns at a signal as soon as it may, and not only once people have had time to cross
     */
    boolean addCar(int[] taken, boolean turnsEarly) {
        // A tick's gap on each side keeps moving cars a length apart, and lets a queue pull away one by one.
        int[] free = new int[held.length];
        Arrays.setAll(
                free, i -> ~(taken[i] | held[i] | Integer.rotateLeft(held[i], 1) | Integer.rotateRight(held[i], 1)));
        int[] usable = usableArrivals(free, turnsEarly);
        if (usable[0] == 0) {
            return false;
        }
        int last = stations.size() - 1;
        int[] ticks = new int[last + 2];
        ticks[0] = nextIn(usable[0], dice.on(cars.size()).below(SignalCycle.TICKS));
        for (int i = 0; i < last; i++) {
            Course.Station station = stations.get(i);
            ticks[i + 1] = nextIn(
                    usable[i + 1] & station.exits(turnsEarly), ticks[i] + 1 + (station.mustStop ? STOP_TICKS : 0));
        }
        ticks[last + 1] = ticks[last] + 1;
        hold(ticks);
        return true;
    }

    private void hold(int[] ticks) {
        cars.add(ticks);
        for (int i = 0; i < held.length; i++) {
            for (int tick = ticks[i]; tick < ticks[i + 1]; tick++) {
                held[i] |= 1 << (tick % SignalCycle.TICKS);
            }
        }
    }

    /** Works back from the end: for each station, the ticks of arrival from which the end can still be reached. */
    private int[] usableArrivals(int[] free, boolean turnsEarly) {
        int[] usable = new int[free.length];
        jam = free.length - 1;
        usable[jam] = free[jam];
        while (jam > 0 && usable[jam] != 0) {
            int i = --jam;
            Course.Station station = stations.get(i);
            int ticks = free[i] & Integer.rotateRight(usable[i + 1] & station.exits(turnsEarly), 1);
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
