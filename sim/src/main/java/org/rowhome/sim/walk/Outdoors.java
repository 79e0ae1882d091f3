package org.rowhome.sim.walk;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;

/** The ground, doors and barriers round one position in the open air. */
final class Outdoors {
    static final int REACH_TEXELS = 96;

    private static final int STEP_PX = 12;
    private static final int HEADROOM_PX = 44;
    private static final int STOOP_TEXELS = 20;

    private final City city;
    private final List<Block> blocks = new ArrayList<>();
    private final List<Water> waters = new ArrayList<>();
    private final List<Bridge> bridges = new ArrayList<>();
    final List<Interior> doors = new ArrayList<>();
    final List<Station> stations = new ArrayList<>();
    final List<Barrier> barriers = new ArrayList<>();

    Outdoors(City city, Spot middle, Function<Building, Interior> interiors) {
        this.city = city;
        Envelope area = new Envelope(middle.toCoordinate());
        area.expandBy(REACH_TEXELS);
        for (Cell cell : city.cells(area, box -> true)) {
            blocks.addAll(cell.blocks());
            waters.addAll(cell.waters());
            cell.bridges().stream().filter(bridge -> bridge.bounds().ground().intersects(area)).forEach(bridges::add);
        }
        for (Block block : blocks) {
            Barriers.outdoors(block, area).stream().filter(barrier -> barrier.gap(middle.x(), middle.z()) < REACH_TEXELS).forEach(barriers::add);
            block.buildings().stream().filter(building -> building.doorstep(0).filter(step -> area.contains(step.toCoordinate())).isPresent()).map(interiors).forEach(doors::add);
            block.props().stream().filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE).map(Station::under).forEach(stations::add);
        }
    }

    /** The height of what someone at a height would step onto; NaN over water, beyond the map, or off a bridge's side. */
    double underfoot(double x, double z, double fromPx) {
        boolean blocked = false;
        for (Bridge bridge : bridges) {
            double deck = deckPx(bridge, x, z);
            if (Math.abs(deck - fromPx) <= STEP_PX) { return Math.max(deck, Grid.CURB_PX); }
            blocked |= deck > fromPx && (bridge.solid() || deck < fromPx + HEADROOM_PX);
        }
        if (blocked || !city.summary().frame().contains(x, z) || waters.stream().anyMatch(water -> water.shape().contains(x, z))) { return Double.NaN; }
        for (Interior interior : doors) {
            double out = interior.beforeDoor(x, z, Barriers.HALF_DOOR_TEXELS);
            int sillPx = interior.storeys().lowestPx() - Grid.CURB_PX;
            if (out > -1 && out < STOOP_TEXELS && sillPx > 0) { return Grid.CURB_PX + sillPx * Math.min(1, (STOOP_TEXELS - out) / (STOOP_TEXELS - 6)); }
        }
        boolean onBridge = fromPx > 2 * STEP_PX && !bridges.isEmpty();
        return onBridge ? Double.NaN : blocks.stream().anyMatch(block -> block.curb().contains(x, z)) ? Grid.CURB_PX : 0;
    }

    boolean isInBuilding(double x, double z) {
        return blocks.stream().flatMap(block -> block.buildings().stream()).anyMatch(building -> building.footprint().contains(x, z));
    }

    private static double deckPx(Bridge bridge, double x, double z) {
        double best = Double.NaN;
        double nearest = 0;
        for (int i = 1; i < bridge.centre().size(); i++) {
            Barrier centre = Barrier.of(bridge.centre().spot(i - 1), bridge.centre().spot(i), bridge.widthTexels() / 2.0);
            if (centre.gap(x, z) < nearest) {
                nearest = centre.gap(x, z);
                best = bridge.heightsPx().get(i - 1) + centre.share(x, z) * (bridge.heightsPx().get(i) - bridge.heightsPx().get(i - 1));
            }
        }
        return best;
    }
}
