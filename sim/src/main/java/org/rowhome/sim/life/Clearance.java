package org.rowhome.sim.life;

import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Door;
import org.rowhome.sim.walk.Fixtures;

/** Where on one block there is room for a person. */
final class Clearance {
    /** What a walker's line keeps between itself and anything solid. */
    static final int WALKER_TEXELS = 6;

    private final Block block;
    private final List<Building> buildings;
    private final Obstacles solid;
    private final Obstacles curb = new Obstacles();

    Clearance(City city, Block block) {
        this.block = block;
        buildings = block.buildings().stream().filter(Building::standsOnGround).toList();
        solid = solids(city, block);
        curb.add(block.curb(), 0);
    }

    /** Walls, stoops, columns, fences, pools and props. */
    static Obstacles solids(City city, Block block) {
        Obstacles solid = new Obstacles();
        for (Building building : block.buildings()) {
            if (building.standsOnGround()) {
                solid.add(building.footprint(), 0);
                addStoop(building, solid);
            }
        }
        block.props().stream()
                .filter(prop -> prop.kind().solidTexels() > 0)
                .forEach(prop -> solid.add(prop.axis(), prop.kind().solidTexels()));
        Fixtures fixtures = Fixtures.of(city, block);
        fixtures.fences().forEach(strip -> solid.add(strip.line(), strip.widthTexels() / 2.0));
        fixtures.posts().forEach(post -> solid.add(post.at(), post.radiusTexels()));
        block.covers().stream()
                .filter(cover -> cover.kind() == Cover.Kind.WATER)
                .forEach(pool -> solid.add(pool.shape(), 0));
        return solid;
    }

    private static void addStoop(Building building, Obstacles solid) {
        Door door = building.door();
        if (door != null && door.stoopTexels() > 0) {
            Edge wall = building.footprint().edges().get(door.wall());
            double left = door.porch() ? 0 : door.stepsFromTexels();
            double right = door.porch() ? wall.length() : door.stepsToTexels();
            solid.add(
                    Polyline.of(Stream.of(
                                    wall.at(left, 0),
                                    wall.at(left, door.stoopTexels()),
                                    wall.at(right, door.stoopTexels()),
                                    wall.at(right, 0))
                            .map(Spot::toCoordinate)
                            .toArray(Coordinate[]::new)),
                    0);
        }
    }

    /** Whether a disc touches neither a solid nor the curb. */
    boolean isFree(Spot at, double radius) {
        return solid.isClear(at.x(), at.z(), radius) && isOffCurb(at, radius);
    }

    boolean isOffCurb(Spot at, double radius) {
        return curb.isClear(at.x(), at.z(), radius);
    }

    /** Whether someone can walk straight from one spot to another. */
    boolean isOpen(Spot from, Spot to, double clearance) {
        return solid.isClear(new Coordinate[] {from.toCoordinate(), to.toCoordinate()}, clearance);
    }

    boolean isOutdoors(Spot at) {
        return block.curb().contains(at.x(), at.z())
                && buildings.stream().noneMatch(building -> building.footprint().contains(at.x(), at.z()));
    }

    boolean canStep(Spot from, Spot to) {
        return isOpen(from, to, WALKER_TEXELS)
                && curb.isClear(new Coordinate[] {from.toCoordinate(), to.toCoordinate()}, WALKER_TEXELS);
    }
}
