package org.rowhome.sim.life;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Run;
import org.rowhome.citygen.plan.SignalCycle;

/** Reads the moving cars off the timetable. */
final class Traffic {
    private static final int AXLE_TEXELS = 20;

    private Traffic() {}

    static void add(City city, Run run, Moment moment, List<Car> cars) {
        long tick = Math.round(moment.ticks());
        double share = city.style().life().traffic() * moment.bustle();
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
                        cars.add(place(city, run, dice, around, moment.ticks() - tick));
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
        return new Car(
                dice.id(),
                Vehicle.of(dice, city.style(), Headings.of(back, front), true),
                (back.x + front.x) / 2,
                run.heightsPx().isEmpty() ? 0 : Math.rint(eased(run.heightsPx(), around, sinceTick)),
                (back.y + front.y) / 2);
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
