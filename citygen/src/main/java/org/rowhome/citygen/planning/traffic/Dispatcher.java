package org.rowhome.citygen.planning.traffic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Books cars on every route, and sees to it that as few routes as possible are left with none. */
final class Dispatcher {
    /** How long a chain of cars may be moved to make room for one. A longer chain gains next to nothing. */
    private static final int MAX_MOVED = 2;

    /** The cars that a route had before a change that may have to be undone. */
    private record Change(int route, List<int[]> cars) {}

    private final List<Schedule> schedules;
    private final Bookings bookings;
    private final Deque<Change> changes = new ArrayDeque<>();

    private Dispatcher(List<Schedule> schedules, Bookings bookings) {
        this.schedules = schedules;
        this.bookings = bookings;
    }

    /** A car for each route in turn, so that the first routes do not leave the last without any. */
    static void fill(List<Schedule> schedules, Bookings bookings) {
        Dispatcher dispatcher = new Dispatcher(schedules, bookings);
        for (int route = 0; route < schedules.size(); route++) {
            dispatcher.addFirstCar(route, MAX_MOVED);
            dispatcher.changes.clear();
        }
        List<Integer> growing = IntStream.range(0, schedules.size()).boxed().toList();
        while (!growing.isEmpty()) {
            List<Integer> grown = new ArrayList<>();
            for (int route : growing) {
                if (schedules.get(route).wantsMore() && dispatcher.addCar(route, bookings.taken(route), false)) {
                    grown.add(route);
                }
            }
            growing = grown;
        }
    }

    /** Failing a free way, it takes that of a car that blocks it, provided that the other then finds a new one. */
    private boolean addFirstCar(int route, int mayMove) {
        int[] taken = bookings.taken(route);
        if (addCar(route, taken, false) || addCar(route, taken, true)) {
            changes.push(new Change(route, List.of()));
            return true;
        }
        for (int other : mayMove == 0
                ? new int[0]
                : bookings.holders(route, schedules.get(route).jam())) {
            int kept = changes.size();
            changes.push(new Change(other, schedules.get(other).cars()));
            replace(other, List.of());
            if (addFirstCar(route, mayMove - 1) && addFirstCar(other, mayMove - 1)) {
                return true;
            }
            while (changes.size() > kept) {
                Change undone = changes.pop();
                replace(undone.route(), undone.cars());
            }
        }
        return false;
    }

    private boolean addCar(int route, int[] taken, boolean turnsEarly) {
        boolean added = schedules.get(route).addCar(taken, turnsEarly);
        bookings.book(route, schedules.get(route).held());
        return added;
    }

    private void replace(int route, List<int[]> cars) {
        schedules.get(route).replace(cars);
        bookings.book(route, schedules.get(route).held());
    }
}
