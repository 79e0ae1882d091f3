package org.rowhome.citygen.planning.traffic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Run;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.ingest.feature.WayKind;

/** Gives each cell the runs of its streets. */
public final class TrafficPlanner {
    private static final int MIN_STATIONS = 8;
    private static final int MAX_RUN_STATIONS = 32;
    /** The path goes on this far beyond a run's stations, for the axles of a car that stands on one. */
    private static final int AXLE_TEXELS = 30;

    private final long seed;
    private final Bookings bookings = new Bookings();
    private final Map<Long, List<Run>> runsByStreet = new HashMap<>();

    private TrafficPlanner(long seed) {
        this.seed = seed;
    }

    public static List<Cell> timetable(List<Cell> cells, long seed) {
        TrafficPlanner planner = new TrafficPlanner(seed);
        new Network(cells)
                .routes().parallelStream()
                        .map(Course::new)
                        .filter(course -> course.stations.size() >= MIN_STATIONS)
                        .toList()
                        .forEach(planner::schedule);
        return cells.stream()
                .map(cell -> cell.withRuns(cell.streets().stream()
                        .flatMap(street -> planner.runsByStreet.getOrDefault(street.id(), List.of()).stream())
                        .toList()))
                .toList();
    }

    private void schedule(Course course) {
        List<Course.Station> stations = course.stations;
        List<Bookings.Zone> zones = IntStream.range(0, stations.size())
                .mapToObj(i -> Bookings.Zone.of(course, i))
                .toList();
        Schedule schedule =
                new Schedule(course, zones.stream().mapToInt(bookings::taken).toArray());
        Leg middle = stations.get(stations.size() / 2).leg;
        Spot start = middle.first().from();
        Dice dice = Dice.of(middle.street.id(), start.x()).on(start.z()).on(stations.size());
        int wanted = middle.street.kind().compareTo(WayKind.RESIDENTIAL) < 0 ? 5 : 3;
        List<int[]> cars = new ArrayList<>();
        for (int i = 0; i < wanted; i++) {
            schedule.addCar(dice.on(seed).on(i).below(SignalCycle.TICKS)).ifPresent(cars::add);
        }
        if (cars.isEmpty()) {
            return;
        }
        int first = 0;
        for (int i = 0; i < stations.size(); i++) {
            bookings.book(zones.get(i), schedule.held(i));
            long street = stations.get(i).leg.street.id();
            if (i + 1 == stations.size()
                    || stations.get(i + 1).leg.street.id() != street
                    || i + 1 - first == MAX_RUN_STATIONS) {
                runsByStreet
                        .computeIfAbsent(street, unused -> new ArrayList<>())
                        .add(run(dice.id(), course, first, i + 1, cars));
                first = i + 1;
            }
        }
    }

    private static List<Integer> unlessAllZero(List<Course.Station> stations, Function<Course.Station, Integer> value) {
        List<Integer> values = stations.stream().map(value).toList();
        return values.stream().allMatch(one -> one == 0) ? List.of() : values;
    }

    private static Run run(long route, Course course, int first, int end, List<int[]> cars) {
        List<Course.Station> stations = IntStream.rangeClosed(first - 1, end)
                .mapToObj(i -> course.stations.get(Math.max(0, Math.min(course.stations.size() - 1, i))))
                .toList();
        double start = stations.get(0).along - AXLE_TEXELS;

        List<Run.Car> times = new ArrayList<>();
        for (int[] ticks : cars) {
            StringBuilder stays = new StringBuilder();
            for (int i = first; i < end; i++) {
                stays.append(Character.forDigit(ticks[i + 1] - ticks[i], Character.MAX_RADIX));
            }
            times.add(new Run.Car(ticks[first], stays.toString()));
        }
        return new Run(
                route,
                course.line.part(start, stations.get(stations.size() - 1).along + AXLE_TEXELS),
                stations.stream()
                        .map(station -> (int) Math.round(station.along - start))
                        .toList(),
                unlessAllZero(stations, station -> station.heightPx),
                unlessAllZero(stations, station -> station.bikeLaneTexels),
                List.copyOf(times));
    }
}
