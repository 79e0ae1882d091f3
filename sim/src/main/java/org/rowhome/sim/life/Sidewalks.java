package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;

/** The lines that people walk round one block. They bend round stoops and furniture, and break where nobody could pass. */
final class Sidewalks {
    /** How far to the side of a line a walker may keep, so that two can pass. */
    static final double SIDESTEP_TEXELS = 4.5;

    private static final int CLEARANCE_TEXELS = 6;
    private static final int STEP_TEXELS = 14;
    /** From the curb, the best first. */
    private static final int[] INSETS = {27, 24, 30, 21, 33, 18, 37, 15, 41, 12, 46, 9};

    private static final int MAX_SKIPPED = 7;
    private static final int MAX_RETREATS = 3;
    private static final int MIN_CORNERS = 8;

    /** A line to walk. A closed one ends where it starts. */
    record Path(Polyline line, Route route) {
        boolean isClosed() {
            return line.spot(0).equals(line.spot(line.size() - 1));
        }
    }

    private final Block block;
    private final Obstacles solid = new Obstacles();
    private final Obstacles curb = new Obstacles();
    private final List<Building> buildings;
    private final List<Path> paths = new ArrayList<>();

    Sidewalks(Block block) {
        this.block = block;
        curb.add(block.curb(), 0);
        buildings = block.buildings().stream().filter(Building::standsOnGround).toList();
        for (Building building : buildings) {
            solid.add(building.footprint(), 0);
            addStoop(building);
        }
        block.props().stream()
                .filter(prop -> prop.kind().solidTexels() > 0)
                .forEach(prop -> solid.add(prop.axis(), prop.kind().solidTexels()));
        block.strips().stream()
                .filter(strip -> strip.kind().heightPx() > 0)
                .forEach(strip -> solid.add(strip.line(), strip.widthTexels() / 2.0));
        int firstEdge = 0;
        for (Polyline ring : block.curb().rings()) {
            trace(new Route(ring), block.borders().subList(firstEdge, firstEdge + ring.size() - 1));
            firstEdge += ring.size() - 1;
        }
        block.strips().stream()
                .filter(strip -> strip.kind() == Strip.Kind.PATH || strip.kind() == Strip.Kind.GRAVEL_PATH)
                .forEach(this::follow);
    }

    List<Path> paths() {
        return paths;
    }

    /** Whether someone can walk straight from one spot to another. */
    boolean isOpen(Spot from, Spot to, double clearance) {
        return solid.isClear(new Coordinate[] {from.toCoordinate(), to.toCoordinate()}, clearance);
    }

    boolean isOutdoors(Spot at) {
        return block.curb().contains(at.x(), at.z())
                && buildings.stream().noneMatch(building -> building.footprint().contains(at.x(), at.z()));
    }

    private void addStoop(Building building) {
        Door door = building.door();
        if (door != null && door.stoopTexels() > 0) {
            Edge wall = building.footprint().edges().get(door.wall());
            double left = door.porch() ? 0 : door.centreTexels() - Door.STOOP_WIDTH_TEXELS / 2.0;
            double right = door.porch() ? wall.length() : left + Door.STOOP_WIDTH_TEXELS;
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

    private void follow(Strip path) {
        if (new Route(path.line()).length() > MIN_CORNERS * STEP_TEXELS * 2
                && solid.isClear(path.line().coordinates(), CLEARANCE_TEXELS)
                && isOutdoors(path.line().spot(0))) {
            paths.add(new Path(path.line(), new Route(path.line())));
        }
    }

    private void trace(Route ring, List<Block.Border> borders) {
        List<List<Spot>> stretches = new ArrayList<>();
        List<Spot> stretch = new ArrayList<>();
        int skipped = 0;
        int edge = 0;
        for (int along = 1; along < ring.length(); along += STEP_TEXELS) {
            while (ring.distanceTo(edge + 1) < along) {
                edge++;
            }
            if (borders.get(edge) != Block.Border.OPEN && advance(stretch, ring, along)) {
                skipped = 0;
            } else if (++skipped > MAX_SKIPPED && !stretch.isEmpty()) {
                stretches.add(stretch);
                stretch = new ArrayList<>();
            }
        }
        if (!stretch.isEmpty()) {
            stretches.add(stretch);
            join(stretches);
        }
        for (List<Spot> spots : stretches) {
            if (spots.size() >= MIN_CORNERS) {
                Polyline line =
                        Polyline.of(spots.stream().map(Spot::toCoordinate).toArray(Coordinate[]::new));
                paths.add(new Path(line, new Route(line)));
            }
        }
    }

    /** Joins the last stretch to the first, over the place where the ring starts. */
    private void join(List<List<Spot>> stretches) {
        List<Spot> last = stretches.get(stretches.size() - 1);
        List<Spot> first = stretches.get(0);
        Spot from = last.get(last.size() - 1);
        if (from.distance(first.get(0)) < MAX_SKIPPED * STEP_TEXELS && canStep(from, first.get(0))) {
            last.addAll(stretches.size() == 1 ? List.of(first.get(0)) : stretches.remove(0));
        }
    }

    /** Adds the best spot beside a place on the curb, going back a few steps if that is needed to reach it gently. */
    private boolean advance(List<Spot> stretch, Route ring, double along) {
        Edge edge = ring.edgeAt(along);
        for (int retreat = 0; retreat <= Math.min(MAX_RETREATS, Math.max(0, stretch.size() - 1)); retreat++) {
            for (int inset : INSETS) {
                Spot at = ring.at(along, -inset);
                Spot from = stretch.isEmpty() ? at : stretch.get(stretch.size() - 1 - retreat);
                double sideways = Math.abs((at.x() - from.x()) * edge.outX() + (at.z() - from.z()) * edge.outZ());
                // Near a sharp corner, the line beside one edge runs too close to the next.
                if (sideways <= 0.6 * from.distance(at) + (retreat == MAX_RETREATS ? 40 : 0)
                        && canStep(from, at)
                        && curb.isClear(at.x(), at.z(), inset - 4)
                        && (!stretch.isEmpty() || isOutdoors(at))) {
                    stretch.subList(stretch.size() - retreat, stretch.size()).clear();
                    stretch.add(at);
                    return true;
                }
            }
        }
        return false;
    }

    private boolean canStep(Spot from, Spot to) {
        return isOpen(from, to, CLEARANCE_TEXELS)
                && curb.isClear(new Coordinate[] {from.toCoordinate(), to.toCoordinate()}, CLEARANCE_TEXELS);
    }
}
