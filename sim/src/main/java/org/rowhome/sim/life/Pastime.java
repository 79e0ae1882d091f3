package org.rowhome.sim.life;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Critter;
import org.rowhome.citygen.model.figure.Dog;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.model.figure.Plaything;
import org.rowhome.citygen.plan.Cover;

/** A little scene that plays for ever round one spot. */
enum Pastime {
    CHAT(16),
    BUSKER(28),
    PICNIC(24),
    READER(10),
    CATCH(30),
    CHASE(26),
    FETCH(30),
    PIGEONS(Wildlife.FLOCK_TEXELS),
    SQUIRREL(18),
    DUCKS(20);

    /** No scene reaches farther from its spot. */
    static final int WIDEST_TEXELS = 30;

    private static final double THROW_SECONDS = 1.5;

    private final int radiusTexels;

    Pastime(int radiusTexels) {
        this.radiusTexels = radiusTexels;
    }

    /** What goes on on a kind of ground, with the commoner ones repeated. */
    static List<Pastime> on(Cover.Kind ground) {
        return switch (ground) {
            case LAWN ->
                List.of(
                        PICNIC, PICNIC, PICNIC, READER, READER, CATCH, FETCH, FETCH, CHASE, CHAT, SQUIRREL, SQUIRREL,
                        PIGEONS);
            case PLAZA -> List.of(CHAT, CHAT, CHAT, PIGEONS, PIGEONS, PIGEONS, BUSKER, CHASE);
            case PLAYGROUND, PITCH, COURT, SAND -> List.of(CATCH, CHASE);
            case WATER -> List.of(DUCKS);
            default -> List.of();
        };
    }

    int radiusTexels() {
        return radiusTexels;
    }

    void play(Crowd crowd, Dice dice, Spot at) {
        Moment moment = crowd.moment();
        boolean suits = switch (this) {
            case CHAT, FETCH, DUCKS -> true;
            case PIGEONS, SQUIRREL -> moment.isDay();
            case BUSKER -> !moment.raining();
            case CATCH, CHASE -> moment.isDay() && !moment.raining();
            case PICNIC, READER -> moment.isDay() && moment.isMild();
        };
        if (!suits || !crowd.isOut(dice, moment.isDay() ? 1.2 : 0.5)) {
            return;
        }
        int heading = dice.on("heading").below(8) * 45;
        switch (this) {
            case CHAT -> chat(crowd, dice, at, heading, dice.on("size").between(2, 3));
            case BUSKER -> busker(crowd, dice, at, heading);
            case PICNIC -> picnic(crowd, dice, at);
            case READER ->
                crowd.add(new Role(dice, Person.Pose.LOUNGING).holdingAtOdds(Person.Gear.BOOK, 0.7), heading, at, 1);
            case CATCH -> game(crowd, dice, at, heading);
            case CHASE -> chase(crowd, dice, at);
            case FETCH -> fetch(crowd, dice, at, heading);
            case PIGEONS -> Wildlife.pigeons(crowd, dice, at);
            case SQUIRREL -> Wildlife.forage(crowd, Critter.Kind.SQUIRREL, dice, at, 11);
            case DUCKS -> Wildlife.ducks(crowd, dice, at);
        }
    }

    static void chat(Crowd crowd, Dice dice, Spot at, int heading, int people) {
        for (int i = 0; i < people; i++) {
            int degrees = heading + i * 360 / people;
            boolean speaks = crowd.frame(dice) / 48 % people == i;
            crowd.add(
                    Role.onAnErrand(dice.on(i), speaks ? Person.Pose.TALKING : Person.Pose.STANDING),
                    degrees + 180,
                    from(at, degrees, 4 + 2 * people),
                    0);
        }
    }

    private static void busker(Crowd crowd, Dice dice, Spot at, int heading) {
        crowd.add(new Role(dice, Person.Pose.TALKING).holding(Person.Gear.GUITAR), heading, from(at, heading, -10), 0);
        for (int i = -1; i <= 1; i++) {
            Role listener = new Role(dice.on(i), Person.Pose.STANDING);
            crowd.add(
                    i == 0 && crowd.moment().isDay() ? listener.young() : listener,
                    heading + 180 + i * 25,
                    from(at, heading + i * 45, 21),
                    0);
        }
    }

    private static void picnic(Crowd crowd, Dice dice, Spot at) {
        crowd.add(new Plaything(Plaything.Kind.PICNIC, dice.on("blanket").below(12)), at.x(), Grid.CURB_PX, at.z());
        crowd.add(
                new Role(dice.on(0), Person.Pose.LOUNGING).holdingAtOdds(Person.Gear.CUP, 0.5),
                0,
                from(at, 190, 13),
                1);
        Role other = new Role(dice.on(1), Person.Pose.LOUNGING);
        crowd.add(dice.on("child").chance(0.3) ? other.young() : other, 170, from(at, 15, 13), 1);
    }

    private static void game(Crowd crowd, Dice dice, Spot at, int heading) {
        double throwsMade = crowd.moment().clock() / THROW_SECONDS + dice.unit() * 2;
        int catcher = (int) Math.floorMod((long) Math.floor(throwsMade), 2L);
        double flown = throwsMade - Math.floor(throwsMade);
        for (int i = 0; i < 2; i++) {
            boolean reaches = i == catcher ? flown > 0.7 : flown < 0.2;
            Role player = new Role(dice.on(i), reaches ? Person.Pose.WAVING : Person.Pose.STANDING);
            crowd.add(
                    i == 0 || dice.on("both").chance(0.5) ? player.young() : player,
                    heading + 180 - 180 * i,
                    from(at, heading + 180 * i, 26),
                    0);
        }
        Coordinate ball = exactlyFrom(at, heading + 180 * catcher, 44 * flown - 22);
        crowd.add(
                new Plaything(Plaything.Kind.BALL, dice.on("ball").below(12)),
                ball.x,
                Grid.CURB_PX + 16 + 90 * flown * (1 - flown),
                ball.y);
    }

    private static void chase(Crowd crowd, Dice dice, Spot at) {
        for (int i = 0; i < 2; i++) {
            double degrees = lap(crowd, dice, 85) - 70 * i;
            Coordinate now = exactlyFrom(at, degrees, 21);
            crowd.add(
                    new Role(dice.on(i), Person.Pose.RUNNING).young(), (int) degrees + 90, now.x, Grid.CURB_PX, now.y);
        }
    }

    private static void fetch(Crowd crowd, Dice dice, Spot at, int heading) {
        crowd.add(new Role(dice, Person.Pose.STANDING), heading, at, 0);
        double degrees = lap(crowd, dice, 75);
        Coordinate now = exactlyFrom(at, degrees, 23);
        crowd.add(
                new Dog(dice.on("breed").below(60), (int) degrees + 90, crowd.frame(dice)), now.x, Grid.CURB_PX, now.y);
    }

    private static double lap(Crowd crowd, Dice dice, int degreesPerSecond) {
        return (dice.unit() * 360 + crowd.moment().clock() * degreesPerSecond) % 360;
    }

    private static Spot from(Spot at, int degrees, int texels) {
        return Spot.nearest(exactlyFrom(at, degrees, texels));
    }

    private static Coordinate exactlyFrom(Spot at, double degrees, double texels) {
        double radians = Math.toRadians(degrees);
        return new Coordinate(at.x() + texels * StrictMath.cos(radians), at.z() + texels * StrictMath.sin(radians));
    }
}
