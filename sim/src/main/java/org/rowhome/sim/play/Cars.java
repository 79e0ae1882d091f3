package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.Actor;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;
import org.rowhome.sim.walk.Barrier;
import org.rowhome.sim.walk.Footing;

/** The cars round the player. Those that the player takes or holds up leave their timetable, and all others keep it. */
final class Cars {
    private static final int NEAR_TEXELS = 160;
    private static final int OUT_OF_SIGHT_TEXELS = 700;
    private static final int STOPPING_TEXELS = 12;
    private static final int REACH_TEXELS = 12;
    private static final int SAME_LEVEL_PX = 30;

    private final Life life;
    private final Set<Actor> emptyPlaces = new HashSet<>();
    private final Map<Long, Car> moved = new LinkedHashMap<>();
    private final Map<Long, LateCar> late = new LinkedHashMap<>();
    private List<Car> near = List.of();
    private List<Actor> timetabled = List.of();

    Cars(City city) {
        life = new Life(city);
    }

    /** Traffic stops short of the player, of a car that they have left in its way, and of those that are late already. */
    void update(Footing player, double playerTexels, @Nullable Moment moment, double seconds) {
        late.values().removeIf(each -> moment == null || distance(each.car(), player) > OUT_OF_SIGHT_TEXELS);
        List<Car> strays = strays();
        List<Car> found = new ArrayList<>(strays);
        List<Actor> replaced = new ArrayList<>();
        if (moment != null && (player.indoors() == null || !late.isEmpty())) {

            for (Car car : life.traffic(
                    player.spot().within(strays.isEmpty() ? NEAR_TEXELS : 2 * OUT_OF_SIGHT_TEXELS), moment)) {
                if (late.containsKey(car.id())) {
                    replaced.add(car.actor());
                    continue;
                }
                found.add(car);
                if (distance(car, player) < OUT_OF_SIGHT_TEXELS && mustStop(car, player, playerTexels, strays)) {
                    late.put(car.id(), new LateCar(car, -seconds, 0));
                    replaced.add(car.actor());
                }
            }
            for (LateCar each : List.copyOf(late.values())) {
                late.compute(
                        each.car().id(),
                        (id, same) -> mustStop(each.car(), player, playerTexels, found)
                                ? each.held(seconds)
                                : each.drivenOn(life, moment, seconds).orElse(null));
            }
            life.parked(player.spot().within(NEAR_TEXELS)).stream()
                    .filter(car -> !emptyPlaces.contains(car.actor()))
                    .forEach(found::add);
        }
        found.removeIf(car -> !isLevelWith(car, player) || distance(car, player) > NEAR_TEXELS);
        near = found;
        timetabled = replaced;
    }

    List<Barrier> barriers() {
        return near.stream().map(Cars::body).toList();
    }

    /** Whether one that is moving has run into a position. */
    boolean hits(Footing at) {
        return near.stream()
                .anyMatch(car -> car.vehicle().running() && body(car).gap(at.x(), at.z()) < -Barrier.BODY_TEXELS);
    }

    Optional<Car> parkedBeside(Footing at) {
        return near.stream()
                .filter(car -> !car.vehicle().running() && body(car).gap(at.x(), at.z()) < REACH_TEXELS)
                .min(Comparator.comparingDouble(car -> body(car).gap(at.x(), at.z())));
    }

    void take(Car car) {
        if (moved.remove(car.id()) == null) {
            emptyPlaces.add(car.actor());
        }
        near = near.stream().filter(other -> !other.equals(car)).toList();
    }

    void leave(Car car) {
        moved.put(car.id(), car);
    }

    /** The street's own life, with the cars that have left their timetables where they now are. */
    List<Actor> amend(List<Actor> street) {
        Stream<Actor> kept = street.stream()
                .filter(actor -> !(actor.figure() instanceof Vehicle)
                        || !(emptyPlaces.contains(actor) || timetabled.contains(actor)));
        return Stream.concat(kept, strays().stream().map(Car::actor)).toList();
    }

    /** Those that the player has left somewhere, or made late. */
    List<Car> strays() {
        return Stream.concat(moved.values().stream(), late.values().stream().map(LateCar::car))
                .toList();
    }

    static Barrier body(Car car) {
        double radians = Math.toRadians(car.vehicle().headingDegrees());
        double half = car.vehicle().kind().halfLengthTexels() - Vehicle.HALF_WIDTH_TEXELS;
        return new Barrier(
                car.x() - Math.cos(radians) * half,
                car.z() - Math.sin(radians) * half,
                car.x() + Math.cos(radians) * half,
                car.z() + Math.sin(radians) * half,
                Vehicle.HALF_WIDTH_TEXELS + Barrier.BODY_TEXELS);
    }

    private static boolean mustStop(Car car, Footing player, double playerTexels, List<Car> others) {
        double reach = car.vehicle().kind().halfLengthTexels() + STOPPING_TEXELS;
        double radians = Math.toRadians(car.vehicle().headingDegrees());
        double x = car.x() + Math.cos(radians) * reach;
        double z = car.z() + Math.sin(radians) * reach;
        return (isLevelWith(car, player) && Math.hypot(x - player.x(), z - player.z()) < playerTexels + STOPPING_TEXELS)
                || others.stream()
                        .anyMatch(other -> other.id() != car.id()
                                && Math.abs(other.heightPx() - car.heightPx()) < SAME_LEVEL_PX
                                && body(other).gap(x, z) < 0);
    }

    private static boolean isLevelWith(Car car, Footing player) {
        return player.indoors() == null && Math.abs(car.heightPx() - player.heightPx()) < SAME_LEVEL_PX;
    }

    private static double distance(Car car, Footing player) {
        return Math.hypot(car.x() - player.x(), car.z() - player.z());
    }
}
