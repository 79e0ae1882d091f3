package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.prop.Signs;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Run;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

/** The street life of a city. Thread-safe. The area that is asked for only picks from it, and never changes it. */
public record Life(City city) {
    /** A level is a halving of the density. At the next, people would be about four pixels tall. */
    private static final int LAST_LEVEL_WITH_PEOPLE = 2;

    private static final int LAST_LEVEL_WITH_CARS = 3;

    private static final Memo<List<Car>> PARKED = new Memo<>(4096);

    /** Everyone and everything in an area that is large enough to see at a level of detail, in a fixed order. */
    public List<Actor> actors(Envelope area, Moment moment, int level, Cuts cuts) {
        List<Actor> actors = new ArrayList<>();
        if (level <= LAST_LEVEL_WITH_CARS) {
            Stream.concat(parked(area).stream(), traffic(area, moment).stream())
                    .forEach(car -> actors.add(car.actor()));
        }
        if (level <= LAST_LEVEL_WITH_PEOPLE) {
            actors.addAll(people(area, moment, cuts));
            actors.addAll(signals(area, moment));
        }
        return actors;
    }

    public List<Car> parked(Envelope area) {
        List<Car> cars = new ArrayList<>();
        for (Cell cell : city.cells(area, box -> true)) {
            for (Street street : cell.streets()) {
                if (street.bounds().ground().intersects(area)) {
                    cars.addAll(PARKED.get(city, street.id(), () -> Parking.along(city, street)));
                }
            }
            for (Block block : cell.blocks()) {
                if (block.curb().envelope().intersects(area)) {
                    cars.addAll(PARKED.get(city, block.id(), () -> Parking.inCarParks(city, block)));
                }
            }
        }
        cars.removeIf(car -> !area.contains(car.x(), car.z()));
        return cars;
    }

    public List<Car> traffic(Envelope area, Moment moment) {
        List<Car> cars = new ArrayList<>();
        double share = city.style().life().traffic() * moment.bustle();
        Traffic.runs(city, area).forEach(run -> Traffic.add(city, run, moment.ticks(), share, cars));
        cars.removeIf(car -> !area.contains(car.x(), car.z()));
        return cars;
    }

    /** With their animals. {@code cuts} only takes away those at windows that are no longer there. */
    public List<Actor> people(Envelope area, Moment moment, Cuts cuts) {
        Crowd crowd = new Crowd(city, moment, area);
        Map<Long, Crossing> crossings = new TreeMap<>();
        // Someone on a crosswalk can be in the area while both its blocks are outside.
        Envelope wider = area.copy();
        wider.expandBy(Run.OVERHANG_TEXELS);
        for (Block block : city.blocks(wider)) {
            if (block.curb().envelope().intersects(wider) && Haunts.isPeopled(block)) {
                Haunts haunts = Haunts.of(city, block);
                List<Sidewalks.Path> paths = haunts.sidewalks().paths();
                for (int i = 0; i < paths.size(); i++) {
                    if (paths.get(i).bounds().intersects(wider)) {
                        Strollers.add(
                                crowd,
                                city.dice(block).on(i),
                                paths.get(i),
                                haunts.sidewalks().draw());
                    }
                }
                haunts.add(crowd);
                Idlers.add(crowd, block, building -> cuts.heightPx(building) == Cuts.UNCUT);
                new Crosswalks(city)
                        .at(block)
                        .forEach(crossing -> crossings.put(crossing.dice().id(), crossing));
            }
        }
        crossings.values().forEach(crossing -> crossing.add(crowd));
        return crowd.settled();
    }

    /** The lamps that are lit in each traffic signal. */
    public List<Actor> signals(Envelope area, Moment moment) {
        List<Actor> lamps = new ArrayList<>();
        for (Block block : city.blocks(area)) {
            for (Prop prop : block.props()) {
                if (prop.kind() == Prop.Kind.SIGNAL && area.contains(prop.at().toCoordinate())) {
                    double radians = Math.toRadians(prop.facingDegrees());
                    int green = SignalCycle.greenStart(StrictMath.cos(radians), StrictMath.sin(radians));
                    var lit = new Signs.Lit(
                            prop.heightPx(),
                            prop.facingDegrees(),
                            SignalCycle.aspect(green, moment.ticks()),
                            SignalCycle.aspect(green + SignalCycle.HALF_TICKS, moment.ticks()));
                    lamps.add(new Actor(
                            lit, prop.at().x(), Grid.CURB_PX, prop.at().z()));
                }
            }
        }
        return lamps;
    }
}
