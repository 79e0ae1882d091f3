package org.rowhome.citygen.planning.prop;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.room.Interior;

/** One block while it is being furnished: knows where there is still room. */
final class Site {
    private static final int DOORWAY_TEXELS = 26;
    private static final int DOORWAY_HALF_TEXELS = 14;
    private static final int CROWN_TEXELS = 36;
    private static final int TALL_PX = 48;
    private static final int BUSY_SHOPS = 3;
    private static final Set<Cover.Kind> SOFT = EnumSet.of(
            Cover.Kind.MEADOW,
            Cover.Kind.FIELD,
            Cover.Kind.WOOD,
            Cover.Kind.LAWN,
            Cover.Kind.CEMETERY,
            Cover.Kind.GARDEN,
            Cover.Kind.BED,
            Cover.Kind.SAND);

    private final Block block;
    private final Envelope envelope;
    private final boolean busy;
    private final Shape[] footprints;
    private final Obstacles walls = new Obstacles();
    private final Obstacles ground = new Obstacles();
    private final Obstacles overhead = new Obstacles();
    private final List<Prop> props = new ArrayList<>();

    /** {@code buildings} and {@code raised} streets may belong to the neighbours, and still reach over this block. */
    Site(Block block, List<Building> buildings, List<Street> raised) {
        this.block = block;
        envelope = block.curb().envelope();
        busy = block.buildings().stream()
                        .mapToInt(building -> building.shops().size())
                        .sum()
                >= BUSY_SHOPS;
        footprints = buildings.stream().map(Building::footprint).toArray(Shape[]::new);
        ground.add(block.curb(), 1);
        for (Building building : buildings) {
            walls.add(building.footprint(), 0);
            keepDoorsClear(building);
        }
        block.strips().forEach(strip -> ground.add(strip.line(), strip.widthTexels() / 2.0));
        raised.forEach(street -> walls.add(street.centre(), street.widthTexels() / 2.0 + 16));
    }

    private void keepDoorsClear(Building building) {
        for (Door door : Interior.doors(building)) {
            Edge wall = building.footprint().edge(door.wall());
            ground.add(
                    new Edge(
                            wall.at(door.centreTexels(), 0),
                            wall.at(door.centreTexels(), Math.max(DOORWAY_TEXELS, door.stoopTexels() + 10))),
                    DOORWAY_HALF_TEXELS);
            if (door.porch()) {
                ground.add(wall, door.stoopTexels());
            }
        }
    }

    /** Whether people come here to shop. */
    boolean isBusy() {
        return busy;
    }

    Block block() {
        return block;
    }

    List<Prop> props() {
        return props;
    }

    /** Whether a disc is on the block, and free of all that is there so far. */
    boolean hasRoom(Spot at, double radius, double fromWalls) {
        return envelope.contains(at.x(), at.z())
                && ground.isClear(at.x(), at.z(), radius)
                && walls.isClear(at.x(), at.z(), fromWalls)
                && block.curb().contains(at.x(), at.z())
                && !isIndoors(at);
    }

    private boolean isIndoors(Spot at) {
        for (Shape footprint : footprints) {
            if (footprint.contains(at.x(), at.z())) {
                return true;
            }
        }
        return false;
    }

    /** Places what the map shows, if it can stand there at all. */
    boolean placeMapped(Prop prop) {
        return fits(prop, prop.kind().solidTexels() + (prop.kind() == Prop.Kind.TREE ? 8 : 1)) && add(prop);
    }

    /** Places a generated prop, if it leaves {@code fromWalls} texels and crowds nothing. */
    boolean place(Prop prop, int fromWalls) {
        return (!isTall(prop) || overhead.isClear(prop.at().x(), prop.at().z(), reachOverhead(prop)))
                && fits(prop, fromWalls)
                && add(prop);
    }

    private boolean fits(Prop prop, int fromWalls) {
        int solid = prop.kind().solidTexels();
        return hasRoom(prop.at(), prop.kind() == Prop.Kind.TREE ? 8 : solid, fromWalls)
                && (prop.kind().lengthTexels() == 0 || endsFit(prop, solid));
    }

    private boolean endsFit(Prop prop, int solid) {
        Edge axis = prop.axis();
        return hasRoom(axis.from(), solid, solid) && hasRoom(axis.to(), solid, solid);
    }

    private boolean add(Prop prop) {
        boolean paved = false;
        if (prop.kind() == Prop.Kind.TREE) {
            Optional<Cover.Kind> cover = block.coverAt(prop.at().x(), prop.at().z());
            if (cover.equals(Optional.of(Cover.Kind.WATER))) {
                return false;
            }
            paved = cover.filter(SOFT::contains).isEmpty();
        }
        props.add(new Prop(
                prop.id(), prop.kind(), prop.at(), prop.heightPx(), prop.facingDegrees(), prop.label(), paved));
        ground.add(prop.axis(), Math.max(prop.kind().solidTexels() + 4, paved ? 11 : 0));
        if (isTall(prop)) {
            overhead.add(prop.at(), reachOverhead(prop));
        }
        return true;
    }

    private static boolean isTall(Prop prop) {
        return prop.heightPx() >= TALL_PX;
    }

    private static int reachOverhead(Prop prop) {
        return prop.kind() == Prop.Kind.TREE ? CROWN_TEXELS : 8;
    }
}
