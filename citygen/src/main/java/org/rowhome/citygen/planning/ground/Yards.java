package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.plan.Wall;

/** Gives each building its way to the sidewalk, and each house a fenced yard behind it. */
final class Yards {
    private static final int MAX_SETBACK_TEXELS = Grid.texels(25);
    private static final int PAVED_SETBACK_TEXELS = Grid.texels(2.2);
    private static final int MAX_FORECOURT_TEXELS = Grid.texels(7);
    private static final int MAX_HOUSE_TEXELS = Grid.texels(14);
    private static final int MAX_HOUSE_PX = Grid.heightPx(20);
    private static final int MAX_YARD_TEXELS = Grid.texels(13);
    private static final int MIN_YARD_TEXELS = 14;
    private static final int MIN_WALL_TEXELS = 16;
    private static final int WALK_TEXELS = 20;
    private static final List<Cover.Kind> YARDS = List.of(
            Cover.Kind.GARDEN,
            Cover.Kind.GARDEN,
            Cover.Kind.GARDEN,
            Cover.Kind.PATIO,
            Cover.Kind.PATIO,
            Cover.Kind.DECK);
    private static final List<Strip.Kind> FENCES =
            List.of(Strip.Kind.FENCE, Strip.Kind.FENCE, Strip.Kind.FENCE, Strip.Kind.WALL);

    /** In the terms of the house's front: along it, and texels behind it. */
    private record Yard(
            Edge front, double left, double right, double leftFrom, double rightFrom, double back, Strip.Kind fence) {}

    private Yards() {}

    static void lay(Lots lots, List<Building> buildings, long seed) {
        for (Building building : buildings) {
            List<Edge> edges = building.footprint().edges();
            for (int i = 0; i < edges.size(); i++) {
                Wall wall = building.walls().get(i);
                if (wall.facesStreet() && edges.get(i).length() >= MIN_WALL_TEXELS) {
                    Door door = building.door();
                    front(lots, edges.get(i), door != null && door.wall() == i ? door : null);
                }
            }
        }
        List<Yard> yards = new ArrayList<>();
        for (Building building : buildings) {
            Door door = building.door();
            if (door != null
                    && building.heightPx() <= MAX_HOUSE_PX
                    && (lots.isUrban() || lots.isSuburban() || building.walls().contains(Wall.PARTY))) {
                yard(lots, building, building.footprint().edge(door.wall()), Dice.of(seed, building.id()))
                        .ifPresent(yards::add);
            }
        }
        List<Spot> doorsteps = buildings.stream()
                .flatMap(building -> building.doorstep(8).stream())
                .toList();
        yards.forEach(yard -> fence(lots, yard, doorsteps));
    }

    private static void front(Lots lots, Edge wall, @Nullable Door door) {
        double length = wall.length();
        double setback = 0;
        double toCurb = Double.POSITIVE_INFINITY;
        for (double along : new double[] {2, length / 2, length - 2}) {
            Edge ray = new Edge(wall.at(along, 2), wall.at(along, MAX_SETBACK_TEXELS));
            setback = Math.max(setback, lots.contains(ray.from()) ? lots.toEdge(ray) + 2 : 0);
            toCurb = Math.min(
                    toCurb, lots.curb().distanceAlong(ray.from().x(), ray.from().z(), ray.alongX(), ray.alongZ()));
        }
        if (door != null && door.clearTexels() + WALK_TEXELS < toCurb) {
            // The door faces a path or a square, and the curb is somewhere beyond.
            setback = lots.isTaken(wall.at(door.centreTexels(), 4))
                    ? 0
                    : Math.min(setback, door.clearTexels() - WALK_TEXELS / 2.0);
        }
        double depth = Math.min(setback + 1, toCurb - 3);
        if (setback == 0 || depth < 2 || setback >= MAX_SETBACK_TEXELS - 1) {
            return;
        }
        boolean house = length <= MAX_HOUSE_TEXELS;
        if (setback <= PAVED_SETBACK_TEXELS || (!house && lots.isUrban() && setback <= MAX_FORECOURT_TEXELS)) {
            lots.takeInside(Cover.Kind.FORECOURT, Lines.rectangle(wall, 0, length, -2, depth));
        } else if (door != null && lots.contains(wall.at(door.centreTexels(), 2))) {
            if (house
                    && lots.isUrban()
                    && setback <= MAX_FORECOURT_TEXELS
                    && lots.isFree(wall.at(length / 2, depth / 2))) {
                lots.takeInside(Cover.Kind.BED, Lines.rectangle(wall, 0, length, 0, depth - 1));
            }
            lots.take(new Strip(
                    Strip.Kind.PATH,
                    Lines.of(wall.at(door.centreTexels(), 0), wall.at(door.centreTexels(), depth)),
                    house ? WALK_TEXELS : 2 * WALK_TEXELS));
        }
    }

    private static Optional<Yard> yard(Lots lots, Building house, Edge front, Dice dice) {
        Polyline ring = house.footprint().rings().getFirst();
        double[] along = new double[ring.size()];
        double[] behind = new double[ring.size()];
        for (int i = 0; i < ring.size(); i++) {
            double x = ring.x(i) - front.from().x();
            double z = ring.z(i) - front.from().z();
            along[i] = x * front.alongX() + z * front.alongZ();
            behind[i] = -(x * front.outX() + z * front.outZ());
        }
        double left = Arrays.stream(along).min().orElseThrow();
        double right = Arrays.stream(along).max().orElseThrow();
        double rear = Arrays.stream(behind).max().orElseThrow();
        if (right - left > MAX_HOUSE_TEXELS || right - left < 2 * MIN_WALL_TEXELS) {
            return Optional.empty();
        }
        double depth = MAX_YARD_TEXELS;
        for (double at : new double[] {left + 8, (left + right) / 2, right - 8}) {
            Edge ray = new Edge(front.at(at, -rear - 2), front.at(at, -rear - 2 * MAX_YARD_TEXELS));
            double toLimit = lots.toLimit(ray);
            double toWall = lots.toWall(ray);
            // Houses that stand back to back share the ground between them.
            depth = Math.min(
                    depth,
                    lots.isFree(ray.from())
                            ? 2 + (toLimit < toWall ? toLimit : toWall < 4 * MIN_YARD_TEXELS ? toWall : toWall / 2)
                            : 0);
        }
        double leftFrom = 0;
        double rightFrom = 0;
        for (int i = 0; i < along.length; i++) {
            leftFrom = Math.max(leftFrom, along[i] < left + 6 ? behind[i] : 0);
            rightFrom = Math.max(rightFrom, along[i] > right - 6 ? behind[i] : 0);
        }
        double from = Math.max(rear / 2, Math.min(leftFrom, rightFrom)) - 4;
        double back = Math.floor(rear + depth);
        if (depth < MIN_YARD_TEXELS
                || !lots.curb().encloses(Lines.rectangle(front, left + 3, right - 3, 3 - back, -from))) {
            return Optional.empty();
        }
        if (!lots.isUrban() && !house.walls().contains(Wall.PARTY)) {
            return plot(lots, new Yard(front, left, right, rear, rear, back, Strip.Kind.HEDGE), dice);
        }
        Cover.Kind kind =
                depth < 3 * MIN_YARD_TEXELS ? Cover.Kind.PATIO : dice.on("yard").pick(YARDS);
        boolean terrace = kind != Cover.Kind.PATIO && depth > 6 * MIN_YARD_TEXELS;
        double split = terrace ? Math.floor(rear + dice.on("terrace").between(32, 52)) : from;
        if (terrace) {
            lots.take(
                    kind == Cover.Kind.DECK ? kind : Cover.Kind.PATIO,
                    Lines.rectangle(front, left, right, -split, -from));
        }
        lots.take(terrace ? Cover.Kind.GARDEN : kind, Lines.rectangle(front, left, right, -back, -split));
        return Optional.of(new Yard(
                front,
                left,
                right,
                Math.max(from, leftFrom),
                Math.max(from, rightFrom),
                back,
                dice.on("fence").pick(FENCES)));
    }

    /** A detached house's garden is wider than the house where there is room, and has a small terrace. */
    private static Optional<Yard> plot(Lots lots, Yard narrow, Dice dice) {
        Edge front = narrow.front();
        double rear = narrow.leftFrom();
        for (int wider : new int[] {64, 32, 0}) {
            double left = narrow.left() - wider;
            double right = narrow.right() + wider;
            if (narrow.back() - rear > 4 * MIN_YARD_TEXELS
                    && lots.isFree(Lines.rectangle(front, left, right, 4 - narrow.back(), -rear - 4))) {
                lots.take(Cover.Kind.GARDEN, Lines.rectangle(front, left, right, -narrow.back(), -rear - 36));
                lots.take(
                        dice.on("terrace").chance(0.3) ? Cover.Kind.DECK : Cover.Kind.PATIO,
                        Lines.rectangle(front, narrow.left() + 8, narrow.right() - 8, -rear - 36, 4 - rear));
                return Optional.of(new Yard(
                        front,
                        left,
                        right,
                        rear,
                        rear,
                        narrow.back(),
                        dice.on("fence").chance(0.7) ? Strip.Kind.HEDGE : Strip.Kind.FENCE));
            }
        }
        return Optional.empty();
    }

    /** Neighbours share the fence between them, so it is built on the left, and on the right only at a row's end. */
    private static void fence(Lots lots, Yard yard, List<Spot> doorsteps) {
        Edge front = yard.front();
        int thickness = yard.fence() == Strip.Kind.HEDGE ? 10 : yard.fence() == Strip.Kind.WALL ? 4 : 2;
        double inset = thickness / 2.0;
        List<Spot> corners = new ArrayList<>(List.of(
                front.at(yard.left() + inset, -yard.leftFrom()),
                front.at(yard.left() + inset, inset - yard.back()),
                front.at(yard.right() - inset, inset - yard.back())));
        Spot beside = front.at(yard.right() + 6, 8 - yard.back());
        if (!lots.isTaken(beside) && !lots.isBuilt(beside)) {
            corners.add(front.at(yard.right() - inset, -yard.rightFrom()));
        }
        Polyline line = Lines.of(corners.toArray(Spot[]::new));
        Shape inside = Lines.rectangle(
                front,
                yard.left() - 8,
                yard.right() + 8,
                -yard.back() - 8,
                -Math.min(yard.leftFrom(), yard.rightFrom()));
        if (line.size() > 1 && doorsteps.stream().noneMatch(step -> inside.contains(step.x(), step.z()))) {
            lots.strips().add(new Strip(yard.fence(), line, thickness));
        }
    }
}
