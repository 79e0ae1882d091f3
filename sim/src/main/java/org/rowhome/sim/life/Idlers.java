package org.rowhome.sim.life;

import java.util.List;
import java.util.function.Predicate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.building.Fenestration;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.sim.Headings;

/** People who stay put: on seats and stoops, at carts, and at open windows. */
final class Idlers {
    private static final int SEAT_PX = 8;
    private static final int STEP_PX = 3;
    /** Nobody is farther than this from the prop that they use. */
    private static final int REACH_TEXELS = 48;

    private Idlers() {}

    /** {@code standing} tells the buildings that still have their upper storeys. */
    static void add(Crowd crowd, Block block, Predicate<Building> standing) {
        for (Prop prop : block.props()) {
            if (crowd.isNear(prop.at(), REACH_TEXELS)) {
                use(crowd, prop, crowd.city().dice(prop));
            }
        }
        for (Building building : block.buildings()) {
            Door door = building.door();
            if (door != null
                    && !crowd.moment().raining()
                    && building.bounds().ground().intersects(crowd.area())) {
                Dice dice = crowd.city().dice(building);
                if (door.stoopTexels() >= 10 && !door.porch()) {
                    stoop(crowd, building, door, dice.on("stoop"));
                }
                if (crowd.moment().isMild() && crowd.isOut(dice.on("window"), 0.2) && standing.test(building)) {
                    Fenestration.leaningSill(building, crowd.city().style(), dice)
                            .ifPresent(sill -> window(crowd, building, sill, dice.on("window")));
                }
            }
        }
    }

    private static void use(Crowd crowd, Prop prop, Dice dice) {
        Moment moment = crowd.moment();
        switch (prop.kind()) {
            case BUS_SHELTER -> seats(crowd, prop, 4, 1);
            case BENCH -> seats(crowd, prop, 0, moment.raining() ? 0 : 0.6);
            case CAFE_TABLE, PARASOL_TABLE -> {
                if (moment.isMild() && crowd.isOut(dice, 1.1)) {
                    diner(crowd, dice.on(0), prop.axis().from(), prop.facingDegrees() + 90);
                    if (dice.on("company").chance(0.75)) {
                        diner(crowd, dice.on(1), prop.axis().to(), prop.facingDegrees() - 90);
                    }
                }
            }
            case PICNIC_TABLE -> {
                for (int side = -1; side <= 1 && moment.isMild() && moment.isDay() && crowd.isOut(dice, 1); side += 2) {
                    diner(
                            crowd,
                            dice.on(side),
                            prop.axis().at(4 + 3 * side, 9 * side),
                            prop.facingDegrees() + 90 - 90 * side);
                }
            }
            case FOOD_CART -> {
                if (moment.isDay() && crowd.city().style().life().people() > 0) {
                    crowd.add(
                            new Role(dice, Person.Pose.TALKING),
                            prop.facingDegrees(),
                            prop.axis().at(prop.axis().length() + 4, 0),
                            0);
                }
            }
            default -> {}
        }
    }

    private static void diner(Crowd crowd, Dice person, Spot seat, int headingDegrees) {
        crowd.add(
                new Role(person, Person.Pose.SITTING).holdingAtOdds(Person.Gear.CUP, 0.5),
                headingDegrees,
                seat,
                SEAT_PX);
    }

    private static void seats(Crowd crowd, Prop prop, int backTexels, double odds) {
        Edge axis = prop.axis();
        for (int side = -1; side <= 1; side += 2) {
            Dice person = crowd.city().dice(prop).on(side);
            if (crowd.isOut(person, odds)) {
                crowd.add(
                        new Role(person, Person.Pose.SITTING).holdingAtOdds(Person.Gear.BOOK, 0.35),
                        prop.facingDegrees(),
                        axis.at(axis.length() / 2 + side * 6, backTexels),
                        SEAT_PX);
            }
        }
    }

    private static void stoop(Crowd crowd, Building building, Door door, Dice dice) {
        Edge wall = building.footprint().edges().get(door.wall());
        Spot seat = wall.at(
                door.centreTexels() + (dice.on("side").chance(0.5) ? 4 : -4), Math.max(4, door.stoopTexels() - 9));
        int stepPx = Math.min(building.elevation().floorPx(), 3 * STEP_PX);
        if (crowd.moment().isMild() && crowd.isOut(dice, 0.3)) {
            Person.Gear gear = dice.on("gear").pick(List.of(Person.Gear.CUP, Person.Gear.BOOK, Person.Gear.GUITAR));
            crowd.add(
                    new Role(dice, Person.Pose.SITTING).holdingAtOdds(gear, 0.5),
                    Headings.of(wall.outX(), wall.outZ()),
                    seat,
                    stepPx);
        } else if (dice.on("cat").chance(0.2 * crowd.city().style().life().people())) {
            Wildlife.cat(
                    crowd,
                    dice,
                    wall.at(door.centreTexels() + 5, 5),
                    building.elevation().floorPx());
        }
    }

    private static void window(Crowd crowd, Building building, Fenestration.Sill window, Dice person) {
        Edge wall = building.footprint().edges().get(window.wall());
        crowd.add(
                new Role(person, Person.Pose.LEANING),
                Headings.of(wall.outX(), wall.outZ()),
                wall.at(window.centreTexels(), 1),
                window.heightPx() + 1);
    }
}
