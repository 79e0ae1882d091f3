package org.rowhome.sim.life;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.model.figure.Person;

/** People who keep to one block: round and round it, or up and down a stretch that has ends. */
final class Strollers {
    static final double TEXELS_PER_SECOND = 21;

    private static final int SPACING_TEXELS = 130;
    private static final int BEHIND_TEXELS = 11;
    /** What goes ahead of its owner would meet the wall at a stretch's end, so they turn this far short of it. */
    private static final int AHEAD_TEXELS = 24;

    private Strollers() {}

    /** {@code draw} is 1 for a block of houses, and more where there is something to come for. */
    static void add(Crowd crowd, Dice dice, Sidewalks.Path path, double draw) {
        double length = path.route().length();
        for (int i = 0; i < length * draw / SPACING_TEXELS; i++) {
            Dice person = dice.on(i);
            if (crowd.isOut(person, Math.min(0.6, 0.2 + length / 2500))) {
                party(crowd, person, path);
            }
        }
    }

    private static void party(Crowd crowd, Dice person, Sidewalks.Path path) {
        int sort = person.on("sort").below(100);
        Role walker = new Role(person, Person.Pose.WALKING);
        Role lead = sort < 6
                ? new Role(person, Person.Pose.RUNNING)
                : sort < 17
                        ? walker.holding(Person.Gear.DOG)
                        : sort < 20 && crowd.moment().isDay()
                                ? walker.holding(Person.Gear.PRAM)
                                : Role.onAnErrand(person, Person.Pose.WALKING);
        double speed = TEXELS_PER_SECOND
                * (sort < 6 ? 2 : 0.85 + 0.3 * person.on("pace").unit());
        double gone = person.on("start").unit() * 2 * path.route().length()
                + crowd.moment().clock() * speed;
        boolean clockwise = person.on("way").chance(0.5);
        double right = Walker.lane(speed);
        walk(crowd, lead, path, gone, clockwise, right);
        Dice friend = person.on("friend");
        if (sort >= 86) {
            walk(crowd, Role.onAnErrand(friend, Person.Pose.WALKING), path, gone - BEHIND_TEXELS, clockwise, right - 1);
        } else if (sort >= 74 && crowd.moment().isDay()) {
            walk(
                    crowd,
                    new Role(friend, Person.Pose.WALKING).young().holdingAtOdds(Person.Gear.BALLOON, 0.35),
                    path,
                    gone - BEHIND_TEXELS,
                    clockwise,
                    right - 1);
        }
    }

    private static void walk(
            Crowd crowd, Role role, Sidewalks.Path path, double gone, boolean clockwise, double right) {
        int margin = path.isClosed() ? 0 : AHEAD_TEXELS;
        double length = path.route().length() - 2 * margin;
        double lap = path.isClosed() ? length : 2 * length;
        double done = (gone % lap + lap) % lap;
        boolean back = path.isClosed() ? clockwise : done > length;
        double along = back ? lap - done : done;
        double turning = path.isClosed() ? 1 : Math.min(1, Math.min(along, length - along) / BEHIND_TEXELS);
        crowd.add(new Walker(role, path.route(), margin + along, back ? -1 : 1, right * turning, Grid.CURB_PX));
    }
}
