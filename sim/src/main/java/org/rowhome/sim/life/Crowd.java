package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.math.Vector2D;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Headings;

/** Collects the people and animals of one moment that are within an area. */
record Crowd(City city, Moment moment, Envelope area, List<Actor> actors, List<Walker> walkers) {
    /** Looks come from a fixed cast, so that their meshes are shared. */
    private static final int CAST = 160;

    Crowd(City city, Moment moment, Envelope area) {
        this(city, moment, area, new ArrayList<>(), new ArrayList<>());
    }

    /** Whether one of the people who could be out is; {@code odds} holds when the style and the hour are at their fullest. */
    boolean isOut(Dice person, double odds) {
        return person.on("out")
                .chance(odds * city.style().life().people() * moment.bustle() * (moment.raining() ? 0.8 : 1));
    }

    boolean isNear(Spot at, int texels) {
        return at.x() > area.getMinX() - texels
                && at.x() < area.getMaxX() + texels
                && at.z() > area.getMinY() - texels
                && at.z() < area.getMaxY() + texels;
    }

    void add(Figure figure, double x, double heightPx, double z) {
        if (area.contains(x, z)) {
            actors.add(new Actor(figure, x, heightPx, z));
        }
    }

    void add(Role role, int headingDegrees, Spot at, int aboveSidewalkPx) {
        add(role, headingDegrees, at.x(), Grid.CURB_PX + aboveSidewalkPx, at.z());
    }

    void add(Role role, int headingDegrees, double x, double heightPx, double z) {
        if (area.contains(x, z)) {
            Dice person = role.dice();
            boolean umbrella = moment.raining()
                    && !role.child()
                    && role.pose() != Person.Pose.SITTING
                    && person.on("umbrella").chance(0.9);
            Look look = Look.of(Dice.of(city.summary().seed(), person.on("look").below(CAST)));
            add(
                    new Person(
                            moment.cold() ? look.wrappedUp() : look,
                            headingDegrees,
                            role.pose(),
                            frame(person),
                            umbrella ? Person.Gear.UMBRELLA : role.gear(),
                            role.child()),
                    x,
                    heightPx,
                    z);
        }
    }

    /** Everyone is out of step. Every cycle divides the modulus, so that a clock of any size fits an int. */
    int frame(Dice who) {
        return Math.floorMod(moment.frame() + who.on("step").below(64), 32 * 9 * 7);
    }

    void add(Walker walker) {
        if (isNear(walker.route().at(walker.along(), 0), Passing.INFLUENCE_TEXELS)) {
            walkers.add(walker);
        }
    }

    /** Call it once, when everyone has been added. */
    List<Actor> settled() {
        for (Walker walker : Passing.settle(walkers)) {
            Coordinate at = walker.at();
            Vector2D forward = walker.forward();
            add(walker.role(), Headings.of(forward.getX(), forward.getY()), at.x, walker.heightPx(), at.y);
        }
        return actors;
    }
}
