package org.rowhome.sim.life;

import java.util.function.Predicate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.building.Fenestration;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Prop;

/** People who stay put: on benches and stoops, at bus stops, and at open windows. */
final class Idlers {
    private static final int BENCH_SEAT_PX = 8;
    private static final int STEP_PX = 3;

    private Idlers() {}

    /** {@code standing} tells the buildings that still have their upper storeys. */
    static void add(Crowd crowd, Block block, Predicate<Building> standing) {
        boolean dry = !crowd.moment().raining();
        for (Prop prop : block.props()) {
            if ((prop.kind() == Prop.Kind.BUS_SHELTER || (prop.kind() == Prop.Kind.BENCH && dry))
                    && crowd.area().contains(prop.at().toCoordinate())) {
                seats(crowd, prop);
            }
        }
        for (Building building : block.buildings()) {
            Door door = building.door();
            Dice dice = crowd.city().dice(building);
            if (door != null
                    && dry
                    && door.stoopTexels() >= 10
                    && !door.porch()
                    && crowd.isOut(dice.on("stoop"), 0.3)) {
                Edge wall = building.footprint().edges().get(door.wall());
                Spot seat = wall.at(
                        door.centreTexels() + (dice.on("side").chance(0.5) ? 4 : -4),
                        Math.max(4, door.stoopTexels() - 9));
                crowd.add(
                        dice.on("stoop"),
                        Person.Pose.SITTING,
                        Headings.of(wall.outX(), wall.outZ()),
                        seat.x(),
                        Grid.CURB_PX + Math.min(building.elevation().floorPx(), 3 * STEP_PX),
                        seat.z());
            }
            if (door != null
                    && dry
                    && building.storeys() > 1
                    && crowd.isOut(dice.on("window"), 0.2)
                    && standing.test(building)) {
                Fenestration.leaningSill(building, crowd.city().style(), dice)
                        .ifPresent(sill -> window(crowd, building, sill, dice.on("window")));
            }
        }
    }

    private static void seats(Crowd crowd, Prop prop) {
        Edge axis = prop.axis();
        boolean shelter = prop.kind() == Prop.Kind.BUS_SHELTER;
        for (int side = -1; side <= 1; side += 2) {
            Dice person = crowd.city().dice(prop).on(side);
            Spot seat = axis.at(axis.length() / 2 + side * 6, shelter ? 4 : 0);
            if (crowd.isOut(person, shelter ? 1 : 0.6)) {
                crowd.add(
                        person,
                        Person.Pose.SITTING,
                        prop.facingDegrees(),
                        seat.x(),
                        Grid.CURB_PX + BENCH_SEAT_PX,
                        seat.z());
            }
        }
    }

    private static void window(Crowd crowd, Building building, Fenestration.Sill window, Dice person) {
        Edge wall = building.footprint().edges().get(window.wall());
        Spot sill = wall.at(window.centreTexels(), 1);
        crowd.add(
                person,
                Person.Pose.LEANING,
                Headings.of(wall.outX(), wall.outZ()),
                sill.x(),
                Grid.CURB_PX + window.heightPx() + 1,
                sill.z());
    }
}
