package org.rowhome.sim.life;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.Route;

/** People who keep to one block: round and round it, or up and down a stretch that has ends. */
final class Strollers {
    static final double TEXELS_PER_SECOND = 21;

    private static final int SPACING_TEXELS = 130;

    private Strollers() {}

    static void add(Crowd crowd, Dice block, Sidewalks.Path path) {
        Route route = path.route();
        double lap = route.length() * (path.isClosed() ? 1 : 2);
        for (int i = 0; i < route.length() / SPACING_TEXELS; i++) {
            Dice person = block.on(i);
            if (crowd.isOut(person, Math.min(0.6, route.length() / 2000))) {
                boolean runs = person.on("runs").chance(0.06);
                double speed = TEXELS_PER_SECOND
                        * (runs ? 2 : 0.85 + 0.3 * person.on("pace").unit());
                double gone = ((person.on("start").unit() * lap + crowd.moment().clock() * speed) % lap + lap) % lap;
                boolean back = path.isClosed() ? person.on("way").chance(0.5) : gone > route.length();
                crowd.addWalker(
                        person,
                        runs ? Person.Pose.RUNNING : Person.Pose.WALKING,
                        route,
                        back ? lap - gone : gone,
                        back ? -1 : 1,
                        Grid.CURB_PX);
            }
        }
    }
}
