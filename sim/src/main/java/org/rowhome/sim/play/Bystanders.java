package org.rowhome.sim.play;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.sim.Actor;
import org.rowhome.sim.walk.Barrier;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** People in the street make way for the player and for cars that are off the timetable, and are back on their own line once past. */
final class Bystanders {
    /** They start to swerve this many clearances away. */
    private static final double WARNING = 1.8;

    private static final int SAME_LEVEL_PX = 12;

    private Bystanders() {}

    static Actor makingWay(Actor actor, Barrier body, double heightPx, Terrain terrain) {
        double distance = body.gap(actor.x(), actor.z()) + body.clearance();
        if (distance >= body.clearance() * WARNING
                || !(actor.figure() instanceof Person person)
                || person.pose() == Person.Pose.SITTING
                || Math.abs(actor.heightPx() - heightPx) > SAME_LEVEL_PX) {
            return actor;
        }
        Coordinate aside = new Coordinate(actor.x(), actor.z());
        new Barrier(body.x0(), body.z0(), body.x1(), body.z1(), body.clearance() + distance * (1 - 1 / WARNING))
                .push(aside);
        Footing moved = terrain.move(
                new Footing(actor.x(), actor.heightPx(), actor.z(), null),
                aside.x - actor.x(),
                aside.y - actor.z(),
                List.of());
        return moved.indoors() == null ? new Actor(person, moved.x(), moved.heightPx(), moved.z()) : actor;
    }
}
