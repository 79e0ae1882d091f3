package org.rowhome.renderer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.room.RoomFigure;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.colour.ColourTable;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.light.Burst;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Subject;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Lowering;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.SightLine;
import org.rowhome.sim.play.Starts;
import org.rowhome.sim.room.Reveal;
import org.rowhome.sim.room.Visit;
import org.rowhome.sim.walk.Footing;

/** Everything that a frame needs, worked out without OpenGL. */
public record Staging(City city, Camera camera, Cuts cuts, Mood mood, List<Actor> actors, Effects effects) {
    private static final int FLASHES_PER_SECOND = 1;

    public static Staging of(City whole, Shot typed) {
        return of(whole, typed, empty -> {});
    }

    /** {@code early} is given the staging before its street life is worked out, so that meshing can start. */
    static Staging of(City whole, Shot typed, Consumer<Staging> early) {
        Shot shot = typed.facing(whole);
        String only = shot.framing().only();
        City city = only == null ? whole : Excerpt.of(whole, only, shot.at());
        Place place = Gazetteer.find(whole, shot.at());
        if (shot.inside()) {
            return inside(whole, shot, place);
        }
        Spot subject = Subject.near(whole, place, shot.angle());
        Cuts cuts = shot.cutsAway() ? Obstructions.of(city, subject, shot.angle()) : Cuts.NONE;
        Camera camera = shot.framing().isFramed() ? Camera.framing(city, shot) : Camera.of(shot, subject);
        Mood mood = Mood.of(city, shot);
        early.accept(new Staging(city, camera, cuts, mood, List.of(), Effects.NONE));
        List<Actor> actors = shot.life() && only == null ? StreetLife.seenBy(camera, city, mood, cuts) : List.of();
        Staging staging = new Staging(city, camera, cuts, mood, actors, effects(whole, shot, place, subject));
        return shot.conditions().fire() ? staging.with(Brazier.at(subject)) : staging;
    }

    private static Staging inside(City city, Shot shot, Place place) {
        Footing at = Starts.inside(city, place);
        Reveal room = new Reveal();
        Visit visit = Visit.of(at).orElseThrow();
        room.arrive(visit);
        Map<Long, Lowering> lowered = new HashMap<>();
        visit.findCuts(new Obstructions(city), SightLine.from(at.x(), at.heightPx(), at.z(), shot.angle()), lowered);
        Mood mood = Mood.of(city, shot);
        return new Staging(
                city,
                Camera.aimedAt(shot, visit.middle(), visit.floorPx() + RoomFigure.NEAR_WALL_PX),
                room.cuts(Obstructions.landed(lowered).heightsPx()),
                mood,
                room.actors(shot.angle(), (int) (shot.clock() * Person.FRAMES_PER_SECOND)).stream()
                        .filter(actor -> shot.life() || !(actor.figure() instanceof Person))
                        .toList(),
                Effects.NONE.in(room.spotlight()));
    }

    private static Effects effects(City city, Shot shot, Place place, Spot subject) {
        Ramp flash = shot.finish().flash();
        return new Effects(
                shot.conditions().fireworks() ? Burst.fireworks(subject, shot.clock()) : List.of(),
                flash != null && shot.clock() * FLASHES_PER_SECOND % 1 < 0.5
                        ? Map.of(Excerpt.buildingNear(city, place).id(), flash)
                        : Map.of());
    }

    public Palette palette() {
        return mood.finish().isDiagram() ? Palette.forDebugging() : colours().palette();
    }

    public ColourTable colours() {
        return ColourTable.of(city.style(), mood, effects.room() != null);
    }

    Staging with(Actor extra) {
        return new Staging(
                city,
                camera,
                cuts,
                mood,
                Stream.concat(actors.stream(), Stream.of(extra)).toList(),
                effects);
    }
}
