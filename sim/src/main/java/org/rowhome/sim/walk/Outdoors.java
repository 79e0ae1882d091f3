package org.rowhome.sim.walk;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;

/** The ground, doors and barriers round one position in the open air. */
final class Outdoors {
    static final int REACH_TEXELS = 96;

    private static final int STEP_PX = 12;
    private static final int HEADROOM_PX = 44;

    /** The rest of a stoop is its landing. */
    private static final double STEPS_SHARE = 0.625;

    private final City city;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Water> waters = new ArrayList<>();
    private final List<Bridge> bridges = new ArrayList<>();
    final List<Interior> doors = new ArrayList<>();
    final List<Station> stations = new ArrayList<>();
    final List<Barrier> barriers = new ArrayList<>();

    Outdoors(City city, Spot middle, Function<Building, List<Interior>> interiors, Function<Block, Fixtures> fixtures) {
        this.city = city;
        Envelope area = middle.within(REACH_TEXELS);
        for (Cell cell : city.cells(area, box -> true)) {
            blocks.addAll(cell.blocks());
            waters.addAll(cell.waters());
            cell.bridges().stream()
                    .filter(bridge -> bridge.bounds().ground().intersects(area))
                    .forEach(bridges::add);
        }
        blocks.stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> building.footprint().envelope().intersects(area))
                .flatMap(building -> interiors.apply(building).stream())
                .filter(door -> door.threshold().distance(middle) < 2 * REACH_TEXELS
                        || Objects.requireNonNull(door.door()).porch())
                .forEach(doors::add);
        for (Block block : blocks) {
            Barriers.outdoors(block, fixtures.apply(block), area, doors).stream()
                    .filter(barrier -> barrier.gap(middle.x(), middle.z()) < REACH_TEXELS)
                    .forEach(barriers::add);
            block.props().stream()
                    .filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                    .map(Station::under)
                    .forEach(stations::add);
        }
    }

    /** The height of what someone at a height would step onto; NaN over water, beyond the map, or off a bridge's side. */
    double underfoot(double x, double z, Footing from) {
        double fromPx = from.heightPx();
        boolean blocked = false;
        for (Bridge bridge : bridges) {
            double deck = Decks.heightPx(bridge, x, z);
            if (Math.abs(deck - fromPx) <= STEP_PX) {
                return Math.max(deck, Grid.CURB_PX);
            }
            blocked |= deck > fromPx && (bridge.solid() || deck < fromPx + HEADROOM_PX);
        }
        if (blocked
                || !city.summary().frame().contains(x, z)
                || waters.stream().anyMatch(water -> water.shape().contains(x, z))) {
            return Double.NaN;
        }
        for (Interior interior : doors) {
            double risePx = stoopPx(interior, x, z);
            if (risePx > 0) {
                return Grid.CURB_PX + risePx;
            }
        }
        return isAloft(from)
                ? Double.NaN
                : blocks.stream().anyMatch(block -> block.curb().contains(x, z)) ? Grid.CURB_PX : 0;
    }

    /** The height of a door's steps, or its porch, above the sidewalk. */
    private static double stoopPx(Interior interior, double x, double z) {
        Door door = Objects.requireNonNull(interior.door());
        double out = -interior.axes().v(x, z);
        if (out < -1 || out > door.stoopTexels()) {
            return 0;
        }
        int sillPx = interior.storeys().lowestPx() - Grid.CURB_PX;
        double steps = door.porch() ? Door.PORCH_STEPS_TEXELS : door.stoopTexels() * STEPS_SHARE;
        double along = interior.axes().u(x, z);
        if (along >= door.stepsFromTexels() && along <= door.stepsToTexels()) {
            return sillPx * Math.min(1, (door.stoopTexels() - out) / steps);
        }
        return door.porch()
                        && out < door.stoopTexels() - steps
                        && along > 0
                        && along < interior.outline().edges().get(door.wall()).length()
                ? sillPx
                : 0;
    }

    /** Whether someone is up on a deck, above the barriers and doors of the ground. */
    boolean isAloft(Footing at) {
        return at.heightPx() > 2 * STEP_PX
                && bridges.stream()
                        .anyMatch(
                                bridge -> Math.abs(Decks.heightPx(bridge, at.x(), at.z()) - at.heightPx()) <= STEP_PX);
    }

    boolean isInBuilding(double x, double z) {
        return blocks.stream()
                .flatMap(block -> block.buildings().stream())
                .anyMatch(building ->
                        building.standsOnGround() && building.footprint().contains(x, z));
    }
}
