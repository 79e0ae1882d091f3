package org.rowhome.citygen.model.building;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.art.stamp.Ironwork;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Style;

/** Decides what stands out from a building's walls. Meshes, sight lines and collision all go by this. */
public final class Outcrops {
    private static final int BAY_TEXELS = 42;
    private static final int ESCAPE_TEXELS = 56;

    private final WallPlan wall;
    private final Elevation elevation;
    private final List<Outcrop> found = new ArrayList<>();

    private Outcrops(WallPlan wall) {
        this.wall = wall;
        elevation = wall.elevation();
    }

    /** {@code dice} is the building's own. */
    public static List<Outcrop> of(Building building, Style style, Dice dice) {
        return WallPlan.all(building, Finishes.pick(building, style, dice)).stream()
                .flatMap(wall -> on(wall).stream().map(outcrop -> outcrop.moved(wall.startTexels())))
                .toList();
    }

    static List<Outcrop> on(WallPlan wall) {
        Outcrops outcrops = new Outcrops(wall);
        outcrops.awnings();
        Door door = wall.houseDoor();
        if (door != null) {
            outcrops.overDoor(door);
        }
        if (wall.storeys() > 1 && wall.length() >= 48 && wall.facing() != Wall.PARTY && wall.standsOnGround()) {
            outcrops.bayWindows();
            outcrops.balconies();
            outcrops.fireEscape();
        }
        return outcrops.found;
    }

    private void awnings() {
        for (Shop shop : wall.shops()) {
            if (wall.dice().on("awning").on(shop.fromTexels()).chance(0.6)) {
                int top = wall.fasciaPx();
                add(
                        Outcrop.Kind.AWNING,
                        shop.fromTexels() + 5,
                        shop.toTexels() - 5 - (wall.endsInNotch() ? WallPlan.NOTCH_TEXELS - 3 : 0),
                        10,
                        top - 9,
                        top);
            }
        }
    }

    private void overDoor(Door door) {
        int centre = door.centreTexels();
        int head = elevation.floorPx() + wall.doorStamp().heightPx();
        if (door.porch()) {
            int eave = Math.min(elevation.floorOf(1), elevation.eavePx()) - 8;
            add(
                    Outcrop.Kind.PORCH_ROOF,
                    0,
                    wall.length(),
                    door.stoopTexels() - Door.PORCH_STEPS_TEXELS + 2,
                    eave,
                    eave + 12);
        } else if (wall.has(Feature.PORTICO) && wall.length() > 150 && wall.crownPx() > head + 50) {
            int half = Math.min(
                    Math.min(centre, wall.length() - centre) - 4,
                    wall.bays().width() * (wall.bays().count() > 8 ? 5 : 3) / 2 + 8);
            int top = Math.min(wall.crownPx(), 260);
            add(
                    Outcrop.Kind.PORTICO,
                    centre - half,
                    centre + half,
                    door.clearTexels() > 56 ? 24 : 8,
                    top - 20 - half / 3,
                    top);
        } else if (wall.has(Feature.MARQUEE)
                && door.clearTexels() > 24
                && wall.length() > 90
                && wall.crownPx() > head + 16) {
            add(Outcrop.Kind.MARQUEE, centre - 32, centre + 32, 12, head, head + 9);
        } else if (wall.has(Feature.AWNINGS) && wall.crownPx() > head + 4) {
            add(Outcrop.Kind.AWNING, 4, wall.length() - 4, 9, head - 7, head + 2);
        }
    }

    private void bayWindows() {
        boolean front = wall.facing() == Wall.FRONT && wall.has(Feature.BAY_WINDOW);
        if ((front || (wall.isRear() && wall.has(Feature.REAR_BAY))) && wall.storeyPx(1) >= 48) {
            int storeys = wall.storeys();
            int top = Math.min(elevation.floorOf(Math.clamp(storeys - 1, 2, 7)) + 2, wall.crownPx());
            Bays bays = wall.bays();
            for (int centre : bays.count() < 5
                    ? new int[] {wall.length() / 2}
                    : new int[] {bays.centre(1), bays.centre(bays.count() - 2)}) {
                if (top - elevation.floorOf(1) >= 44) {
                    add(
                            Outcrop.Kind.BAY_WINDOW,
                            centre - BAY_TEXELS / 2,
                            centre + BAY_TEXELS / 2,
                            9,
                            elevation.floorOf(1) + (wall.shops().isEmpty() ? 4 : 0),
                            top);
                }
            }
        }
    }

    private void balconies() {
        Bays bays = wall.bays();
        int last = wall.storeys() - 1;
        if (wall.isRear() && wall.has(Feature.REAR_BALCONY)) {
            stack(
                    Outcrop.Kind.BALCONIES,
                    bays.start(),
                    bays.start() + Math.min(2, bays.count()) * bays.width(),
                    13,
                    1,
                    Math.min(2, last));
        }
        if (!wall.isDressed() || !wall.has(Feature.BALCONIES) || wall.glazing().fillsBay()) {
            return;
        }
        if (wall.glazing() == BuildingType.Window.PICTURE) {
            for (int bay = bays.count() % 3 / 2 + (bays.count() > 2 ? 1 : 0); bay < bays.count(); bay += 3) {
                stack(
                        Outcrop.Kind.BALCONIES,
                        bays.centre(bay) - bays.width() / 2,
                        bays.centre(bay) + bays.width() / 2,
                        11,
                        2,
                        last - 1);
            }
        } else if (bays.count() <= 4) {
            stack(
                    Outcrop.Kind.BALCONIES,
                    bays.start() + 2,
                    wall.length() - bays.start() - 2,
                    6,
                    1,
                    wall.dice().on("balconies").between(1, last));
        } else {
            for (int bay = (bays.count() - 1) % 4 / 2 + 1; bay < bays.count() - 1; bay += 4) {
                stack(
                        Outcrop.Kind.BALCONIES,
                        bays.centre(bay) - bays.width() / 2,
                        bays.centre(bay) + bays.width() / 2,
                        6,
                        1,
                        Math.max(1, last - 1));
            }
        }
    }

    private void fireEscape() {
        Bays bays = wall.bays();
        int storeys = wall.storeys();
        boolean wanted = wall.has(Feature.FIRE_ESCAPE)
                && wall.dice()
                        .on("escape")
                        .chance(
                                wall.facing() == Wall.FRONT
                                        ? 0.25
                                        : wall.isLongestRear() ? 0.8 : Math.min(0.7, wall.length() / 500.0));
        if (wanted && storeys >= 3 && storeys <= 14 && bays.count() >= 2 && wall.length() > ESCAPE_TEXELS + 16) {
            int centre =
                    bays.start() + bays.width() * wall.dice().on("escape bay").between(1, bays.count() - 1);
            stack(Outcrop.Kind.FIRE_ESCAPE, centre - ESCAPE_TEXELS / 2, centre + ESCAPE_TEXELS / 2, 10, 1, storeys - 1);
        }
    }

    private void stack(Outcrop.Kind kind, int from, int to, int out, int first, int last) {
        if (last >= first) {
            add(kind, from, to, out, elevation.floorOf(first) + 3, elevation.floorOf(last) + 3 + Ironwork.RAIL_PX);
        }
    }

    /** Unless it would pass the wall's ends, or run into a neighbour or another outcrop. */
    private void add(Outcrop.Kind kind, int from, int to, int out, int bottom, int top) {
        boolean clear = found.stream()
                .noneMatch(other -> other.fromTexels() < to
                        && from < other.toTexels()
                        && other.bottomPx() < top
                        && bottom < other.topPx() - 12);
        if (clear && from >= 0 && to <= wall.length() && to - from > 12 && wall.coveredPx(from + 2, to - 2) < bottom) {
            found.add(new Outcrop(kind, wall.index(), from, to, out, bottom, top));
        }
    }
}
