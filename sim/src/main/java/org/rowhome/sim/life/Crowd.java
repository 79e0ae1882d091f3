package org.rowhome.sim.life;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.sim.Actor;

/** Collects the people of one moment who are within an area. */
record Crowd(City city, Moment moment, Envelope area, List<Actor> actors) {
    /** Looks come from a fixed cast, so that their meshes are shared. */
    private static final int CAST = 160;

    private static final int LOOK_AHEAD_TEXELS = 9;

    /** Whether one of the people who could be out is; {@code odds} holds when the style and the hour are at their fullest. */
    boolean isOut(Dice person, double odds) {
        return person.on("out")
                .chance(odds * city.style().life().people() * moment.bustle() * (moment.raining() ? 0.7 : 1));
    }

    void add(Dice person, Person.Pose pose, int headingDegrees, double x, double heightPx, double z) {
        if (area.contains(x, z)) {
            boolean umbrella = moment.raining()
                    && pose != Person.Pose.LEANING
                    && person.on("umbrella").chance(0.85);
            Look look = Look.of(Dice.of(city.summary().seed(), person.on("look").below(CAST)));
            // Every pose's cycle divides this, so that a clock of any size fits an int.
            int frame = Math.floorMod(moment.frame() + person.on("step").below(64), 32 * 9 * 7);
            actors.add(new Actor(new Person(look, headingDegrees, pose, frame, umbrella), x, heightPx, z));
        }
    }

    /** Someone on their way along a line, who keeps to the right of it. {@code way} is 1 or -1. */
    void addWalker(Dice person, Person.Pose pose, Route route, double along, int way, double heightPx) {
        Coordinate at = route.exact(along, 0);
        if (area.contains(at)) {
            Coordinate back = route.exact(along - way * LOOK_AHEAD_TEXELS, 0);
            Coordinate front = route.exact(along + way * LOOK_AHEAD_TEXELS, 0);
            // The sidestep shrinks where the line doubles back, so that nobody jumps across it.
            double side = Sidewalks.SIDESTEP_TEXELS
                    / (2 * LOOK_AHEAD_TEXELS)
                    * Math.min(1, Math.min(along, route.length() - along) / LOOK_AHEAD_TEXELS);
            add(
                    person,
                    pose,
                    Headings.of(back, front),
                    at.x - (front.y - back.y) * side,
                    heightPx,
                    at.y + (front.x - back.x) * side);
        }
    }
}
