package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.model.room.Pointer;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Subject;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Moment;
import org.rowhome.sim.room.Reveal;
import org.rowhome.sim.walk.Barrier;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** A walk: the player, the camera's angles, and what is cut away. */
public final class Game {
    private static final double MAX_STEP_SECONDS = 0.1;
    private static final double HURT_SECONDS = 1;
    private static final double CRASH_TEXELS_PER_SECOND = 70;
    private static final int COUNTER_TEXELS = 26;
    private static final double POINTER_SECONDS = 2.5;
    private static final double NEWS_SECONDS = 2.5;
    private static final int POINTER_PX = 44;
    private static final double ELBOW_TEXELS = 9;

    /** What the action key would do now. */
    public record Offer(String words, Runnable take) {}

    private final City city;
    private final Terrain terrain;
    private final Orbit orbit;
    private final Cutaway cutaway;
    private final Player player;
    private final Line line;
    private final Cars cars;
    private double now;
    private double lastHurt = -HURT_SECONDS;
    private @Nullable Drive drive;
    private @Nullable Moment street;
    private @Nullable Ride ride;
    private String news = "";
    private double newsUntil;
    private double pointUntil;
    private double lastMoved;

    public Game(City city, Terrain terrain, Footing start, ViewAngle angle, double clock, boolean cutsAway) {
        this.city = city;
        this.terrain = terrain;
        now = clock;
        cars = new Cars(city);
        line = new Line(city);
        pointUntil = clock + POINTER_SECONDS;
        orbit = new Orbit(angle);
        player = new Player(start);
        cutaway = new Cutaway(city);
        cutaway.enable(cutsAway);
        cutaway.arrive(start, angle, now);
    }

    /** A long pause counts as a short one, so that nobody leaps. */
    public void update(Controls controls, double elapsedSeconds) {
        double seconds = Math.min(elapsedSeconds, MAX_STEP_SECONDS);
        now += seconds;
        orbit.update(controls, seconds);
        if (ride != null) {
            travelOn(ride);
        }
        boolean waiting = ride != null && (ride.isAboard(now) || !ride.hasCrossed(now));
        cars.update(
                player.footing(),
                drive == null ? Barrier.BODY_TEXELS : Vehicle.LONGEST_TEXELS / 2.0,
                street == null ? null : street.at(now),
                seconds);
        if (controls.right() != 0 || controls.down() != 0) {
            lastMoved = now;
        }
        if (drive == null) {
            player.walk(terrain, waiting ? Controls.NONE : controls, orbit.angle(), cars.barriers(), seconds);
            hurt(cars.hits(player.footing()) ? 2 : 0);
        } else {
            hurt((int) (drive.update(terrain, controls, cars.barriers(), seconds) / CRASH_TEXELS_PER_SECOND));
            player.put(drive.at());
        }
        cutaway.update(
                drive == null ? List.of(player.footing()) : drive.placesToKeepInView(),
                orbit.destination(),
                now,
                seconds);
    }

    /** The hour and weather that street life follows, at the game's own clock; null for empty streets. */
    public void liveIn(@Nullable Moment moment) {
        street = moment;
    }

    private void hurt(int points) {
        if (points > 0 && now > lastHurt + HURT_SECONDS) {
            lastHurt = now;
            player.heal(-points);
            tell("Ouch! A meal will help");
        }
    }

    private void getOut(Drive from) {
        Optional<Footing> ground =
                from.at().heightPx() > Obstructions.STUB_PX ? Optional.of(from.at()) : terrain.groundNear(from.door());
        ground.ifPresent(at -> {
            cars.leave(from.car(false));
            newsUntil = now;
            drive = null;
            player.put(at);
        });
    }

    /** By 45 degrees; {@code direction} is 1 or -1. The cuts for the new view start with the turn, and end with it. */
    public void turn(int direction) {
        orbit.turn(direction);
        cutaway.decideAtOnce();
    }

    public void straighten() {
        orbit.straighten();
        cutaway.decideAtOnce();
    }

    public void cutAway(boolean on) {
        cutaway.enable(on);
    }

    /** To the sidewalk nearest to a spot. False if there is no ground there. */
    public boolean travel(Spot to) {
        Optional<Footing> ground =
                terrain.groundNear(Subject.near(city, new Place(Place.Kind.NAME, "", to), orbit.destination()));
        ground.ifPresent(at -> {
            ride = null;
            newsUntil = now;
            Optional.ofNullable(drive).ifPresent(this::getOut);
            arrive(at);
        });
        return ground.isPresent();
    }

    public void restore(Player.Saved saved) {
        player.wear(saved.look());
        player.heal(saved.health() - player.health());
    }

    public Optional<Offer> offer() {
        Footing at = player.footing();
        Drive driving = drive;
        if (driving != null) {
            return Optional.of(new Offer("get out", () -> getOut(driving)));
        }
        if (at.indoors() instanceof Station station && ride == null && station.isPastTurnstiles(at.x(), at.z())) {
            return Optional.of(new Offer("take the train", () -> callTrain(station)));
        }
        boolean served = reveal().plan()
                .map(FloorPlan::counter)
                .filter(counter -> at.distance(counter.customer()) < COUNTER_TEXELS)
                .isPresent();
        if (served && at.indoors() instanceof Interior interior) {
            return interior.shop()
                    .map(shop -> Purchase.at(shop.kind()))
                    .map(purchase -> new Offer("buy " + purchase.words(), () -> {
                        purchase.serve(player, Dice.of(interior.building().id(), (long) (now * 1000)));
                        tell("Bought " + purchase.words());
                    }));
        }
        return cars.parkedBeside(at)
                .map(car -> new Offer("drive", () -> {
                    cars.take(car);
                    drive = new Drive(car);
                    tell("W and S to drive, A and D to steer");
                }));
    }

    /** Puts a line before the player for a moment. */
    public void tell(String words) {
        news = words;
        newsUntil = now + NEWS_SECONDS;
    }

    /** Empty once it is old. */
    public String news() {
        return now < newsUntil ? news : "";
    }

    /** Where the camera should look: at the player, or up the road from their car. */
    public Footing attention() {
        return drive == null ? player.footing() : drive.upTheRoad();
    }

    public boolean isDriving() {
        return drive != null;
    }

    public City city() {
        return city;
    }

    public double clock() {
        return now;
    }

    public Player player() {
        return player;
    }

    public Orbit orbit() {
        return orbit;
    }

    public Cuts cuts() {
        return cutaway.cuts();
    }

    public Reveal reveal() {
        return cutaway.reveal();
    }

    /** The life of the streets as the player has left it, and the player, their room, car and train. */
    public List<Actor> actors(List<Actor> streetLife) {
        int frame = (int) (now * Person.FRAMES_PER_SECOND);
        List<Actor> actors = new ArrayList<>(reveal().actors(orbit.angle(), frame));
        if (ride != null) {
            actors.add(ride.train(now));
        }
        Footing at = player.footing();
        Barrier body =
                drive == null ? new Barrier(at.x(), at.z(), at.x(), at.z(), ELBOW_TEXELS) : Cars.body(drive.car(true));
        List<Car> strays = cars.strays();
        for (Actor actor : cuts().underground() ? List.<Actor>of() : cars.amend(streetLife)) {
            Actor aside = at.indoors() == null ? Bystanders.makingWay(actor, body, at.heightPx(), terrain) : actor;
            for (Car stray : strays) {
                aside = Bystanders.makingWay(aside, Cars.body(stray), stray.heightPx(), terrain);
            }
            actors.add(aside);
        }
        if (drive != null) {
            actors.add(drive.car(true).actor());
        } else if (ride == null || !ride.isAboard(now)) {
            actors.add(player.actor(frame));
            if (at.indoors() == null || now < pointUntil || now > lastMoved + POINTER_SECONDS) {
                actors.add(new Actor(new Pointer(), at.x(), player.shownPx() + POINTER_PX + frame / 5 % 2, at.z()));
            }
        }
        return actors;
    }

    private void arrive(Footing at) {
        player.put(at);
        cutaway.arrive(at, orbit.destination(), now);
        pointUntil = now + POINTER_SECONDS;
    }

    private void callTrain(Station here) {
        line.after(here)
                .ifPresentOrElse(
                        next -> {
                            ride = new Ride(here, next, now);
                            tell("Next stop: " + next.name());
                        },
                        () -> tell("No other station is near enough"));
    }

    private void travelOn(Ride current) {
        if (current.isOver(now)) {
            ride = null;
        } else if (current.isAboard(now)
                && current.hasCrossed(now)
                && !current.to().equals(player.footing().indoors())) {
            arrive(Footing.in(current.to(), 0, current.to().standingRoom()));
        }
    }
}
