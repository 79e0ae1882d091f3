package org.rowhome.sim.life;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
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
    /** Below this many halvings of the density, people would be under four pixels tall. */
    private static final int LAST_LEVEL_WITH_PEOPLE = 2;

    private static final int LAST_LEVEL_WITH_CARS = 3;
    private static final int CACHED = 4096;

    private record Key(long city, long thing) {}

    private static final Cache<Key, Haunts> HAUNTS = cache(CACHED / 8);
    private static final Cache<Key, List<Car>> PARKED = cache(CACHED);
    private static final Cache<Key, List<Crossing>> CROSSINGS = cache(CACHED / 8);
    private static final Cache<Key, Optional<Crossing>> TOURS = cache(CACHED);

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
                    cars.addAll(PARKED.get(key(street.id()), unused -> Parking.along(city, street)));
                }
            }
            cell.blocks()
                    .forEach(block ->
                            cars.addAll(PARKED.get(key(block.id()), unused -> Parking.inCarParks(city, block))));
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
            if (block.curb().envelope().intersects(wider) && isPeopled(block)) {
                Haunts haunts = haunts(block);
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
                CROSSINGS
                        .get(key(block.id()), unused -> crossings(block))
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

    private static boolean isPeopled(Block block) {
        return block.props().stream().anyMatch(prop -> prop.kind() == Prop.Kind.LAMP)
                || block.buildings().size() > 2;
    }

    /** The tours that pass over a block. A crosswalk has two at a signal, and otherwise one. */
    private List<Crossing> crossings(Block block) {
        List<Crossing> crossings = new ArrayList<>();
        for (Cell cell : city.cells(block.curb().envelope(), box -> true)) {
            for (Street street : cell.streets()) {
                for (int tour = 0; tour < 4; tour++) {
                    Street.End end = tour < 2 ? street.start() : street.end();
                    boolean signalled = end.control() == Street.Control.SIGNAL;
                    if (end.crosswalk() && (signalled || tour % 2 == 0)) {
                        Edge span = Crossing.span(street, tour < 2, tour % 2 * 2 - 1);
                        Dice dice = city.dice(street).on(tour);
                        if (holds(block, span.from()) || holds(block, span.to())) {
                            TOURS.get(key(dice.id()), unused -> tour(dice, span, signalled))
                                    .ifPresent(crossings::add);
                        }
                    }
                }
            }
        }
        return crossings;
    }

    private Optional<Crossing> tour(Dice dice, Edge span, boolean signalled) {
        return Crossing.startTick(span, signalled, Traffic.ticksOver(city, span))
                .flatMap(tick -> blockAt(span.from())
                        .flatMap(near -> blockAt(span.to())
                                .flatMap(far -> Crossing.of(
                                        dice,
                                        span,
                                        tick,
                                        haunts(near).sidewalks(),
                                        haunts(far).sidewalks()))));
    }

    private Optional<Block> blockAt(Spot at) {
        return city.blocks(new Envelope(at.toCoordinate())).stream()
                .filter(block -> holds(block, at) && isPeopled(block))
                .findFirst();
    }

    private static boolean holds(Block block, Spot at) {
        return block.curb().contains(at.x(), at.z());
    }

    private Haunts haunts(Block block) {
        return HAUNTS.get(key(block.id()), unused -> new Haunts(block, new Sidewalks(city, block)));
    }

    private Key key(long thing) {
        return new Key(city.serial(), thing);
    }

    private static <T> Cache<Key, T> cache(int size) {
        return Caffeine.newBuilder().maximumSize(size).executor(Runnable::run).build();
    }
}
