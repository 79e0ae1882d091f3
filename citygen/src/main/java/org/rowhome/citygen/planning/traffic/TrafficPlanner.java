package org.rowhome.citygen.planning.traffic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Run;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.WayKind;

/** Gives each cell the runs of its streets. */
public final class TrafficPlanner {
    private static final int CARS_ON_MAIN_STREETS = 5;
    private static final int CARS_ON_SIDE_STREETS = 4;
    private static final int MIN_STATIONS = 8;
    private static final int MAX_RUN_STATIONS = 32;
    /** The path goes on this far beyond a run's stations, for the axles of a car that stands on one. */
    private static final int AXLE_TEXELS = 30;

    /** A course and its cars. */
    private record Service(long id, Course course, Schedule schedule) {
        static Service of(Course course, long seed) {
            Leg middle = course.stations.get(course.stations.size() / 2).leg;
            Spot start = middle.first().from();
            Dice dice = Dice.of(middle.street.id(), start.x()).on(start.z()).on(course.stations.size());
            boolean main = middle.street.kind().compareTo(WayKind.RESIDENTIAL) < 0;
            return new Service(
                    dice.id(),
                    course,
                    new Schedule(course, dice.on(seed), main ? CARS_ON_MAIN_STREETS : CARS_ON_SIDE_STREETS));
        }

        List<Zone> zones() {
            return IntStream.range(0, course.stations.size())
                    .mapToObj(i -> Zone.of(course, i))
                    .toList();
        }
    }

    private TrafficPlanner() {}

    /** What gives any of these cells its runs. */
    public static UnaryOperator<Cell> timetable(List<Cell> cells, long seed) {
        List<Service> services = new Network(cells)
                .routes().parallelStream()
                        .map(Course::new)
                        .filter(course -> course.stations.size() >= MIN_STATIONS)
                        .map(course -> Service.of(course, seed))
                        .toList();
        Dispatcher.fill(
                services.stream().map(Service::schedule).toList(),
                new Bookings(Parallel.map(services, Service::zones)));
        Map<Long, List<Run>> runsByStreet = services.parallelStream()
                .filter(service -> !service.schedule().cars().isEmpty())
                .flatMap(service -> runs(service).stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        return cell -> cell.withRuns(cell.streets().stream()
                .flatMap(street -> runsByStreet.getOrDefault(street.id(), List.of()).stream())
                .toList());
    }

    /** Each with the id of its street. */
    private static List<Map.Entry<Long, Run>> runs(Service service) {
        List<Course.Station> stations = service.course().stations;
        List<Map.Entry<Long, Run>> runs = new ArrayList<>();
        int first = 0;
        for (int i = 0; i < stations.size(); i++) {
            long street = stations.get(i).leg.street.id();
            if (i + 1 == stations.size()
                    || stations.get(i + 1).leg.street.id() != street
                    || i + 1 - first == MAX_RUN_STATIONS) {
                runs.add(Map.entry(
                        street,
                        run(
                                service.id(),
                                service.course(),
                                first,
                                i + 1,
                                service.schedule().cars())));
                first = i + 1;
            }
        }
        return runs;
    }

    private static List<Integer> unlessAllZero(List<Course.Station> stations, Function<Course.Station, Integer> value) {
        List<Integer> values = stations.stream().map(value).toList();
        return values.stream().allMatch(one -> one == 0) ? List.of() : values;
    }

    private static Run run(long route, Course course, int first, int end, List<int[]> cars) {
        List<Course.Station> stations = IntStream.rangeClosed(first - 1, end)
                .mapToObj(i -> course.stations.get(Math.max(0, Math.min(course.stations.size() - 1, i))))
                .toList();
        double start = stations.getFirst().along - AXLE_TEXELS;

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
                course.line.part(start, stations.getLast().along + AXLE_TEXELS),
                stations.stream()
                        .map(station -> (int) Math.round(station.along - start))
                        .toList(),
                unlessAllZero(stations, station -> station.heightPx),
                unlessAllZero(stations, station -> station.bikeLaneTexels),
                List.copyOf(times));
    }
}
