package org.rowhome.sim.cut;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.building.CapModel;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.sim.ViewAngle;

/** Finds what hides a person. Not thread-safe: it keeps the boxes of the cells that it has lately looked through. */
public final class Obstructions {
    public static final int STUB_PX = Grid.CURB_PX + CapModel.STUB_PX;

    /** A clump of leaves is kept or dropped whole, and reaches this far above its middle. */
    private static final int CLUMP_PX = 14;

    private static final int MAX_CELLS = 128;
    private static final int ELBOW_ROOM_TEXELS = 56;

    private final City city;
    private final IdentityHashMap<Cell, List<Volume>> volumes = new IdentityHashMap<>();

    private final IdentityHashMap<Building, List<Overhang>> overhangs = new IdentityHashMap<>();

    public Obstructions(City city) {
        this.city = city;
    }

    /** The cuts for a still picture of someone on the sidewalk. Other blocks also make room on either side of them. */
    public static Cuts of(City city, Spot person, ViewAngle angle) {
        Obstructions obstructions = new Obstructions(city);
        SightLine feet = SightLine.from(person.x(), Grid.CURB_PX, person.z(), angle);
        Map<Long, Lowering> found = new HashMap<>();
        for (int aside : new int[] {-ELBOW_ROOM_TEXELS, ELBOW_ROOM_TEXELS}) {
            obstructions.hiding(
                    feet.startingAt(
                            person.x() + aside * feet.towardsZ(), Grid.CURB_PX, person.z() - aside * feet.towardsX()),
                    found);
        }
        found.values()
                .removeIf(cut -> !(cut.thing() instanceof Building building && feet.isBehind(building.footprint())));
        city.blocks(new Envelope(person.toCoordinate())).stream()
                .filter(block -> block.curb().contains(person.x(), person.z()))
                .forEach(own -> own.buildings().forEach(building -> found.remove(building.id())));
        obstructions.hiding(feet, found);
        return landed(found);
    }

    /** The cuts once every sweep has ended. */
    public static Cuts landed(Map<Long, Lowering> wanted) {
        Map<Long, Integer> heights = new HashMap<>();
        wanted.forEach((id, lowering) -> heights.put(id, lowering.toPx()));
        return new Cuts(heights);
    }

    /**
     * Adds what hides a body. A building takes with it all of its block that reaches the camera's side. Returns every
     * thing whose box the lines may meet.
     */
    public List<Thing> hiding(SightLine feet, Map<Long, Lowering> found) {
        return search(feet, true, found);
    }

    /** Adds what hides a place in a room, one building at a time, so that the room keeps its far neighbours. */
    public void hidingRoom(SightLine feet, Map<Long, Lowering> found) {
        search(feet, false, found);
    }

    private List<Thing> search(SightLine feet, boolean wholeGroups, Map<Long, Lowering> found) {
        List<Thing> near = new ArrayList<>();
        List<SightLine> lines = feet.overBody();
        for (Cell cell : city.cells(feet.groundBelow(city.bounds().maxH()), feet::mayMeet)) {
            for (Volume volume : volumes(cell)) {
                if (!feet.mayMeet(volume.box())) {
                    continue;
                }
                near.add(volume.thing());
                if (volume.thing() instanceof Building building) {
                    if (wholeGroups && found.containsKey(building.id())) {
                        continue;
                    }
                    // A line that starts on a wall touches it, although all of the building is on the far side.
                    if ((meets(lines, building) && feet.isBehind(building.footprint()))
                            || (wholeGroups && meetsOverhang(lines, building))) {
                        found.putIfAbsent(building.id(), stub(building));
                        // A house whose porch alone is in the way does not take its block with it.
                        if (wholeGroups && feet.isBehind(building.footprint())) {
                            lower(volume.group(), feet, found);
                        }
                    }
                } else if (volume.thing() instanceof Prop tree) {
                    lower(tree, volume.owner(), lines, found);
                } else if (volume.thing() instanceof Bridge bridge
                        && lines.stream().anyMatch(line -> line.meets(bridge, feet.heightPx()))) {
                    found.put(
                            bridge.id(),
                            new Lowering(
                                    volume.owner(),
                                    volume.owner().bounds().maxH(),
                                    (int) feet.heightPx() + CapModel.STUB_PX));
                }
            }
        }
        return near;
    }

    /** The lowest three lines are enough, because a building counts as reaching the ground. */
    private static boolean meets(List<SightLine> lines, Building building) {
        return lines.getFirst().meets(building)
                || lines.get(1).meets(building)
                || lines.get(2).meets(building);
    }

    private boolean meetsOverhang(List<SightLine> lines, Building building) {
        for (Overhang overhang : overhangs(building)) {
            for (int side = 0; side < 3; side++) {
                if (overhang.meets(lines.get(side), SightLine.HEAD_PX - SightLine.FOOT_PX)) {
                    return true;
                }
            }
        }
        return false;
    }

    public List<Overhang> overhangs(Building building) {
        return overhangs.computeIfAbsent(building, _ -> Overhang.of(city, building));
    }

    private static Lowering stub(Building building) {
        return new Lowering(building, building.bounds().maxH(), STUB_PX);
    }

    private static void lower(List<Building> group, SightLine feet, Map<Long, Lowering> found) {
        for (Building building : group) {
            if (!found.containsKey(building.id()) && feet.isBehind(building.footprint())) {
                found.put(building.id(), stub(building));
            }
        }
    }

    private void lower(Prop tree, Thing owner, List<SightLine> lines, Map<Long, Lowering> found) {
        Crown crown = Crown.of(tree, city.style());
        double lowest = Double.POSITIVE_INFINITY;
        for (SightLine line : lines) {
            lowest = Math.min(lowest, crown.entryPx(line));
        }
        if (lowest < tree.heightPx()) {
            Lowering cut = new Lowering(owner, owner.bounds().maxH(), (int) Math.max(STUB_PX, lowest - CLUMP_PX));
            found.merge(owner.id(), cut, (first, second) -> first.toPx() < second.toPx() ? first : second);
        }
    }

    private List<Volume> volumes(Cell cell) {
        if (volumes.size() > MAX_CELLS) {
            volumes.clear();
            overhangs.clear();
        }
        return volumes.computeIfAbsent(cell, _ -> Volume.in(city, cell));
    }
}
