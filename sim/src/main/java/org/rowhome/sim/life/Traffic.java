package org.rowhome.sim.life;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Run;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.sim.Headings;

/** Reads the moving cars off the timetable. */
final class Traffic {
    private static final int AXLE_TEXELS = 20;
    /** Half the width of the way that people take over a crosswalk. */
    private static final int CLEAR_TEXELS = 10;

    private static final int TEXELS_PER_PEDAL_FRAME = 16;

    private Traffic() {}

    /** The ticks at which some car of the timetable is on a line across the street, in any cycle. */
    static int ticksOver(City city, Edge line) {
        Obstacles crosswalk = new Obstacles();
        crosswalk.add(line, CLEAR_TEXELS);
        Envelope near = new Envelope(line.from().toCoordinate(), line.to().toCoordinate());
        near.expandBy(Vehicle.LONGEST_TEXELS);
        int busy = 0;
        for (Run run : runs(city, near)) {
            Route path = new Route(run.path());
            int[] arrivals = run.cars().stream().mapToInt(Run.Car::tick).toArray();
            for (int station = 1; station < run.stations().size() - 1; station++) {
                double here = run.stations().get(station);
                boolean arriving = touches(crosswalk, path, (run.stations().get(station - 1) + here) / 2, here);
                boolean leaving =
                        touches(crosswalk, path, here, (here + run.stations().get(station + 1)) / 2);
                boolean standing = arriving && leaving && touches(crosswalk, path, here, here);
                for (int car = 0; car < arrivals.length; car++) {
                    int stay = run.cars().get(car).stay(station);
                    int ticks = (arriving ? 1 : 0) | (leaving ? 1 << (stay - 1) : 0) | (standing ? -1 >>> -stay : 0);
                    busy |= Integer.rotateLeft(ticks, arrivals[car]);
                    arrivals[car] += stay;
                }
            }
        }
        return busy;
    }

    private static boolean touches(Obstacles crosswalk, Route path, double from, double to) {
        int reach = Vehicle.LONGEST_TEXELS / 2 - Vehicle.HALF_WIDTH_TEXELS;
        return !crosswalk.isClear(path.part(from - reach, to + reach).coordinates(), Vehicle.HALF_WIDTH_TEXELS);
    }

    /** Those whose cars can be in an area. */
    static List<Run> runs(City city, Envelope area) {
        Envelope wider = area.copy();
        wider.expandBy(Run.OVERHANG_TEXELS);
        return city.cells(wider, box -> true).stream()
                .flatMap(cell -> cell.runs().stream())
                .filter(run -> run.path().envelope().intersects(wider))
                .toList();
    }

    /** {@code share} is how many of the timetable's cars run. */
    static void add(City city, Run run, double ticks, double share, List<Car> cars) {
        long tick = Math.round(ticks);
        for (int number = 0; number < run.cars().size(); number++) {
            Run.Car car = run.cars().get(number);
            int arrival = car.tick();
            for (int station = 1; station < run.stations().size() - 1; station++) {
                int stay = car.stay(station);
                // No stay is longer than a cycle, so at most one cycle's car is here.
                int waited = Math.floorMod(tick - arrival, SignalCycle.TICKS);
                if (waited < stay) {
                    Dice dice = Dice.of(city.summary().seed(), run.route())
                            .on(number)
                            .on(Math.floorDiv(tick - arrival, SignalCycle.TICKS));
                    if (dice.on("runs").chance(share)) {
                        int[] around = {
                            waited == 0 ? station - 1 : station, station, waited == stay - 1 ? station + 1 : station
                        };
                        cars.add(place(city, run, dice, around, ticks - tick));
                    }
                }
                arrival += stay;
            }
        }
    }

    private static Car place(City city, Run run, Dice dice, int[] around, double sinceTick) {
        Route path = new Route(run.path());
        double along = eased(run.stations(), around, sinceTick);
        Coordinate back = path.exact(along - AXLE_TEXELS, 0);
        Coordinate front = path.exact(along + AXLE_TEXELS, 0);
        Vehicle vehicle = Vehicle.of(dice, city.style(), 0, true);
        boolean aside =
                vehicle.kind() == Vehicle.Kind.BICYCLE && !run.bikeLaneTexels().isEmpty();
        double right = aside ? eased(run.bikeLaneTexels(), around, sinceTick) / back.distance(front) : 0;
        double x = (back.x + front.x) / 2 - (front.y - back.y) * right;
        double z = (back.y + front.y) / 2 + (front.x - back.x) * right;
        int pedal = (int) Math.floor((Math.abs(front.x - back.x) > Math.abs(front.y - back.y)
                        ? x * Math.signum(front.x - back.x)
                        : z * Math.signum(front.y - back.y))
                / TEXELS_PER_PEDAL_FRAME);
        return new Car(
                dice.id(),
                vehicle.at(Headings.of(back, front), pedal),
                x,
                run.heightsPx().isEmpty() ? 0 : Math.rint(eased(run.heightsPx(), around, sinceTick)),
                z);
    }

    /** A quadratic spline through the last, this and the next tick. It keeps order, and stays within the booked ground. */
    private static double eased(List<Integer> values, int[] around, double sinceTick) {
        int here = values.get(around[1]);
        double before = 0.5 - sinceTick;
        double after = 0.5 + sinceTick;
        return here
                + (before * before * (values.get(around[0]) - here) + after * after * (values.get(around[2]) - here))
                        / 2;
    }
}
