package org.rowhome.sim.room;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Occupant;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Headings;

/** The people on a storey, as figures. */
final class Company {
    /** A vast floor has people only near its way in, since each costs a mesh. */
    private static final int MOST = 28;

    private Company() {}

    static List<Actor> on(Visit visit, FloorPlan plan, int frame) {
        Axes axes = visit.place().axes();
        List<Actor> people = new ArrayList<>();
        FloorPlan.Counter counter = plan.counter();
        if (counter != null) {
            Spot at = counter.keeper();
            people.add(person(
                    at,
                    visit.floorPx(),
                    0,
                    counter.customer().x() - at.x(),
                    counter.customer().z() - at.z(),
                    frame));
        }
        Spot entrance = visit.place().entrance();
        Function<Occupant, Spot> spot =
                each -> axes.spot(each.area().middleU(), each.area().middleV());
        plan.people().stream()
                .sorted(Comparator.comparingDouble(each -> spot.apply(each).distance(entrance)))
                .limit(MOST)
                .forEach(each -> {
                    double u = StrictMath.cos(Math.toRadians(each.facingDegrees()));
                    double v = StrictMath.sin(Math.toRadians(each.facingDegrees()));
                    people.add(person(
                            spot.apply(each),
                            visit.floorPx(),
                            each.seatPx(),
                            axes.x(u, v) - axes.originX(),
                            axes.z(u, v) - axes.originZ(),
                            frame));
                });
        return people;
    }

    private static Actor person(Spot at, int floorPx, int seatPx, double towardsX, double towardsZ, int frame) {
        Dice dice = Dice.of(at.x(), at.z()).on(floorPx);
        int heading = Headings.of(towardsX, towardsZ);
        Person.Pose pose = seatPx > 0 ? Person.Pose.SITTING : Person.Pose.STANDING;
        return new Actor(
                new Person(Look.of(dice), heading, pose, frame + dice.below(32)), at.x(), floorPx + seatPx, at.z());
    }
}
