package org.rowhome.sim.life;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Critter;

/** Pigeons, squirrels, ducks and cats. */
final class Wildlife {
    /** How far a flock spreads from its spot. */
    static final int FLOCK_TEXELS = 16;

    private static final double LEAP_SECONDS = 0.4;

    private Wildlife() {}

    static void pigeons(Crowd crowd, Dice flock, Spot at) {
        int birds = flock.on("birds").between(3, 6);
        for (int i = 0; i < birds && crowd.moment().isDay(); i++) {
            double angle = (flock.unit() + i) * 2 * Math.PI / birds;
            double out = (FLOCK_TEXELS - 5) * (0.5 + 0.5 * flock.on(i).unit());
            forage(
                    crowd,
                    Critter.Kind.PIGEON,
                    flock.on(i),
                    Spot.nearest(at.x() + out * StrictMath.cos(angle), at.z() + out * StrictMath.sin(angle)),
                    3);
        }
    }

    /** Pecks about, and now and then leaps to another spot within {@code range} texels along each axis. */
    static void forage(Crowd crowd, Critter.Kind kind, Dice animal, Spot home, int range) {
        double period = 2.5 + 3 * animal.on("period").unit();
        double turns = crowd.moment().clock() / period + animal.on("start").unit();
        long turn = (long) Math.floor(turns);
        double leapt = Math.min(1, (turns - turn) * period / LEAP_SECONDS);
        Spot from = perch(animal.on(turn - 1), home, range);
        Spot to = perch(animal.on(turn), home, range);
        Critter.Act act = leapt < 1
                ? Critter.Act.LEAPING
                : animal.on(crowd.frame(animal) / 3).on("peck").chance(0.35) ? Critter.Act.BUSY : Critter.Act.STILL;
        crowd.add(
                new Critter(kind, animal.on("coat").below(12), act, to.x() - to.z() < from.x() - from.z()),
                from.x() + (to.x() - from.x()) * leapt,
                Grid.CURB_PX + 12 * leapt * (1 - leapt),
                from.z() + (to.z() - from.z()) * leapt);
    }

    static void ducks(Crowd crowd, Dice pair, Spot at) {
        for (int i = 0; i < 2; i++) {
            double angle = pair.unit() * 7 + crowd.moment().clock() * 0.2 - i * 0.9;
            Critter.Act act = crowd.frame(pair.on(i)) % 96 < 14 ? Critter.Act.BUSY : Critter.Act.STILL;
            crowd.add(
                    new Critter(Critter.Kind.DUCK, i, act, StrictMath.sin(angle) + StrictMath.cos(angle) > 0),
                    at.x() + 14 * StrictMath.cos(angle),
                    Grid.CURB_PX,
                    at.z() + 14 * StrictMath.sin(angle));
        }
    }

    static void cat(Crowd crowd, Dice cat, Spot at, int aboveSidewalkPx) {
        Critter.Act act = crowd.frame(cat) % 32 < 6 ? Critter.Act.BUSY : Critter.Act.STILL;
        crowd.add(
                new Critter(
                        Critter.Kind.CAT,
                        cat.on("coat").below(12),
                        act,
                        cat.on("left").chance(0.5)),
                at.x(),
                Grid.CURB_PX + aboveSidewalkPx,
                at.z());
    }

    private static Spot perch(Dice dice, Spot home, int range) {
        return new Spot(
                home.x() + dice.on("x").between(-range, range),
                home.z() + dice.on("z").between(-range, range));
    }
}
