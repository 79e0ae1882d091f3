package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Subject;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.room.Reveal;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** A walk: the player, the camera's angles, and what is cut away. */
public final class Game {
    private static final double MAX_STEP_SECONDS = 0.1;
    private static final int COUNTER_TEXELS = 26;

    /** What the action key would do now. */
    public record Offer(String words, Runnable take) {}

    private final City city;
    private final Terrain terrain;
    private final Orbit orbit;
    private final Cutaway cutaway;
    private final Player player;
    private final Set<String> stationsPassed = new HashSet<>();
    private double now;
    private @Nullable Ride ride;
    private String news = "";
    private double newsUntil;

    public Game(City city, Terrain terrain, Footing start, ViewAngle angle, double clock, boolean cutsAway) {
        this.city = city;
        this.terrain = terrain;
        now = clock;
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
        if (ride != null) { travelOn(ride); }
        boolean waiting = ride != null && (ride.isAboard(now) || !ride.hasCrossed(now));
        player.walk(terrain, waiting ? Controls.NONE : controls, orbit.angle(), List.of(), seconds);
        cutaway.update(List.of(player.footing()), orbit.destination(), now, seconds);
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

    public void cutAway(boolean on) { cutaway.enable(on); }

    /** To the sidewalk nearest to a spot. False if there is no ground there. */
    public boolean travel(Spot to) {
        Optional<Footing> ground = terrain.groundNear(Subject.near(city, new Place(Place.Kind.NAME, "", to), orbit.destination()));
        ground.ifPresent(at -> {
            ride = null;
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
        if (at.indoors() instanceof Station station && ride == null && station.isPastTurnstiles(at.x(), at.z())) {
            return Optional.of(new Offer("take the train", () -> callTrain(station)));
        }
        boolean served = reveal().plan().map(FloorPlan::counter).filter(counter -> at.distance(counter.customer()) < COUNTER_TEXELS).isPresent();
        if (served && at.indoors() instanceof Interior interior) {
            return interior.shop().map(shop -> Purchase.at(shop.kind())).map(purchase -> new Offer("buy " + purchase.words(), () -> {
                purchase.serve(player, Dice.of(interior.building().id(), (long) (now * 1000)));
                tell("Bought " + purchase.words());
            }));
        }
        return Optional.empty();
    }

    /** Puts a line before the player for a moment. */
    public void tell(String words) {
        news = words;
        newsUntil = now + 2.5;
    }

    /** Empty once it is old. */
    public String news() { return now < newsUntil ? news : ""; }

    public City city() { return city; }

    public double clock() { return now; }

    public Player player() { return player; }

    public Orbit orbit() { return orbit; }

    public Cuts cuts() { return cutaway.cuts(); }

    public Reveal reveal() { return cutaway.reveal(); }

    /** The player, their room and their train. */
    public List<Actor> actors() {
        int frame = (int) (now * Person.FRAMES_PER_SECOND);
        List<Actor> actors = new ArrayList<>(reveal().actors(orbit.angle(), frame));
        if (ride != null) { actors.add(ride.train(now)); }
        if (ride == null || !ride.isAboard(now)) { actors.add(player.actor(frame)); }
        return actors;
    }

    private void arrive(Footing at) {
        player.put(at);
        cutaway.arrive(at, orbit.destination(), now);
    }

    /** Rides go on to stations that have not been called at, and then start again. */
    private void callTrain(Station here) {
        stationsPassed.add(here.name());
        Entrances.nextStation(city, here, stationsPassed).or(() -> {
            stationsPassed.retainAll(Set.of(here.name()));
            return Entrances.nextStation(city, here, stationsPassed);
        }).ifPresentOrElse(next -> {
            ride = new Ride(here, next, now);
            tell("Next stop: " + next.name());
        }, () -> tell("This city has no other station"));
    }

    private void travelOn(Ride current) {
        if (current.isOver(now)) {
            ride = null;
        } else if (current.isAboard(now) && current.hasCrossed(now) && !current.to().equals(player.footing().indoors())) {
            arrive(Footing.in(current.to(), 0, current.to().standingRoom()));
        }
    }
}
