package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.sim.walk.Fixtures;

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

    private static final int NOOK_EVERY = 23;
    private static final int NOOK_TEXELS = 17;
    private static final int SQUARE_TEXELS_PER_SHORT_CUT = 40_000;
    private static final int MAX_SHORT_CUTS = 40;

    /** A line to walk. A closed one ends where it starts. */
    record Path(Polyline line, Route route, Envelope bounds) {
        Path(Polyline line) {
            this(line, new Route(line), line.envelope());
        }

        boolean isClosed() {
            return line.spot(0).equals(line.spot(line.size() - 1));
        }
    }

    private final Block block;
    private final Obstacles solid;
    private final Obstacles curb = new Obstacles();
    private final Obstacles ways = new Obstacles();
    private final List<Building> buildings;
    private final List<Path> paths = new ArrayList<>();
    private final List<Edge> nooks = new ArrayList<>();
    private final double draw;

    Sidewalks(City city, Block block) {
        this.block = block;
        curb.add(block.curb(), 0);
        buildings = block.buildings().stream().filter(Building::standsOnGround).toList();
        draw = 1
                + Math.min(
                        1,
                        0.12
                                * buildings.stream()
                                        .mapToInt(building -> building.shops().size())
                                        .sum());
        solid = solids(city, block);
        int firstEdge = 0;
        for (Polyline ring : block.curb().rings()) {
            trace(new Route(ring), block.borders().subList(firstEdge, firstEdge + ring.size() - 1));
            firstEdge += ring.size() - 1;
        }
        int alongCurbs = paths.size();
        for (Strip strip : block.strips()) {
            ways.add(strip.line(), strip.widthTexels() / 2.0);
            if (strip.kind() == Strip.Kind.PATH || strip.kind() == Strip.Kind.GRAVEL_PATH) {
                follow(strip.line());
            }
        }
        block.covers().stream()
                .filter(cover -> cover.kind() == Cover.Kind.PLAZA)
                .forEach(plaza -> cutAcross(plaza.shape()));
        paths.forEach(path -> ways.add(path.line(), CLEARANCE_TEXELS));
        paths.subList(0, alongCurbs).forEach(path -> findNooks(path.line()));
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

    /** How many come here, against a block of houses. */
    double draw() {
        return draw;
    }

    /** Where two can stand beside the way: each starts at the middle of the place, and runs along the sidewalk. */
    List<Edge> nooks() {
        return nooks;
    }

    /** Whether a disc is free, and out of everybody's way. */
    boolean isAside(Spot at, double radius) {
        return solid.isClear(at.x(), at.z(), radius)
                && curb.isClear(at.x(), at.z(), radius)
                && ways.isClear(at.x(), at.z(), radius);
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

    /** Adds each stretch of a line that is free, and long enough to be worth walking. */
    private void follow(Polyline line) {
        Route route = new Route(line);
        double start = 0;
        for (double along = 0; along < route.length(); along += STEP_TEXELS) {
            double next = Math.min(route.length(), along + STEP_TEXELS);
            boolean open = canStep(route.at(along, 0), route.at(next, 0));
            if (!open || next == route.length()) {
                double end = open ? next : along;
                if (end - start > MIN_CORNERS * STEP_TEXELS * 1.5 && isOutdoors(route.at(start, 0))) {
                    paths.add(new Path(route.part(start, end)));
                }
                start = next;
            }
        }
    }

    private void cutAcross(Shape plaza) {
        Envelope area = plaza.envelope();
        for (int i = 0; i < Math.min(MAX_SHORT_CUTS, area.getArea() / SQUARE_TEXELS_PER_SHORT_CUT - 1); i++) {
            Dice dice = Dice.of((long) area.getMinX(), i);
            Coordinate[] ends = new Coordinate[2];
            Arrays.setAll(
                    ends,
                    end -> new Coordinate(
                            area.getMinX()
                                    + area.getWidth() * dice.on(end).on("x").unit(),
                            area.getMinY()
                                    + area.getHeight() * dice.on(end).on("z").unit()));
            if (Stream.of(ends).allMatch(end -> block.coverAt(end.x, end.y).equals(Optional.of(Cover.Kind.PLAZA)))
                    && ends[0].distance(ends[1]) > STEP_TEXELS) {
                follow(Polyline.of(ends));
            }
        }
    }

    private void findNooks(Polyline line) {
        for (int i = NOOK_EVERY / 2; i + 1 < line.size(); i += NOOK_EVERY) {
            Edge step = new Edge(line.spot(i), line.spot(i + 1));
            Stream.of(-NOOK_TEXELS, NOOK_TEXELS)
                    .map(out -> new Edge(step.at(0, out), step.at(40, out)))
                    .filter(nook -> Stream.of(-9, 0, 9).allMatch(along -> isAside(nook.at(along, 0), 6))
                            && isOpen(step.from(), nook.from(), 3))
                    .findFirst()
                    .ifPresent(nooks::add);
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
                paths.add(new Path(line));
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
