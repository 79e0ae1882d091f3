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
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Strip;

/** The lines that people walk on one block: beside its curbs, along its paths and across its squares. */
final class Sidewalks {
    /** How far to the side of a line a walker may keep, so that two can pass. */
    static final double SIDESTEP_TEXELS = 4.5;

    private static final double SHORTEST_PATH_TEXELS = 12 * CurbLines.STEP_TEXELS;
    private static final int NOOK_EVERY = 23;
    private static final int NOOK_TEXELS = 17;
    private static final int SQUARE_TEXELS_PER_SHORT_CUT = 40_000;
    private static final int MAX_SHORT_CUTS = 40;
    private static final double DRAW_PER_SHOP = 0.12;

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
    private final Clearance ground;
    private final Obstacles ways = new Obstacles();

    private final List<Path> paths = new ArrayList<>();
    private final List<Edge> nooks = new ArrayList<>();
    private final double draw;

    Sidewalks(City city, Block block) {
        this.block = block;
        ground = new Clearance(city, block);
        int shops = block.buildings().stream()
                .filter(Building::standsOnGround)
                .mapToInt(building -> building.shops().size())
                .sum();
        draw = 1 + Math.min(1, DRAW_PER_SHOP * shops);
        new CurbLines(ground).round(block).forEach(line -> paths.add(new Path(line)));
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
        paths.forEach(path -> ways.add(path.line(), Clearance.WALKER_TEXELS));
        paths.subList(0, alongCurbs).forEach(path -> findNooks(path.line()));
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
        return ground.isFree(at, radius) && ways.isClear(at.x(), at.z(), radius);
    }

    Clearance ground() {
        return ground;
    }

    List<Path> paths() {
        return paths;
    }

    /** Adds each stretch of a line that is free, and long enough to be worth walking. */
    private void follow(Polyline line) {
        Route route = new Route(line);
        double start = 0;
        for (double along = 0; along < route.length(); along += CurbLines.STEP_TEXELS) {
            double next = Math.min(route.length(), along + CurbLines.STEP_TEXELS);
            boolean open = ground.canStep(route.at(along, 0), route.at(next, 0));
            if (!open || next == route.length()) {
                double end = open ? next : along;
                if (end - start > SHORTEST_PATH_TEXELS && ground.isOutdoors(route.at(start, 0))) {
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
                    && ends[0].distance(ends[1]) > CurbLines.STEP_TEXELS) {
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
                            && ground.isOpen(step.from(), nook.from(), 3))
                    .findFirst()
                    .ifPresent(nooks::add);
        }
    }
}
