package org.rowhome.citygen.planning.traffic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Street;
import org.rowhome.ingest.feature.WayKind;

/** The lanes that a car fits along, and the routes over them. */
final class Network {
    /** A car starts and ends this far from a dead end or the map's edge. */
    static final int END_TEXELS = 56;

    private static final int NARROWEST_TEXELS = 56;
    private static final int CLEARANCE_TEXELS = 14;
    private static final double SHARPEST_COSINE = -0.45;
    private static final int MAX_ROUTES_PER_LANE = 4;
    private static final int MAX_LEGS = 600;
    private static final int MAX_RETREATS = 8;
    /** Each route already on a lane counts as this much of a right-angled turn. */
    private static final double CROWDING = 0.7;

    private final Obstacles curbs = new Obstacles();
    private final List<Leg> legs;

    Network(List<Cell> cells) {
        cells.forEach(cell -> cell.blocks().forEach(block -> curbs.add(block.curb(), 0)));
        List<Leg> open = cells.parallelStream()
                .flatMap(cell -> cell.streets().stream())
                .filter(street -> street.kind() != WayKind.ALLEY && street.widthTexels() >= NARROWEST_TEXELS)
                .flatMap(street -> street.lanes().stream()
                        .filter(lane -> lane.use() == Street.Use.DRIVE)
                        .map(lane -> new Leg(street, lane)))
                .filter(this::isOpen)
                .sorted(Comparator.<Leg, WayKind>comparing(leg -> leg.street.kind())
                        .thenComparingDouble(leg -> -leg.line.length()))
                .toList();
        SpatialIndex<Leg> halves = new SpatialIndex<>(
                open.stream().filter(leg -> leg.street.section().divided()).toList(),
                leg -> leg.street.bounds().ground());
        legs = open.stream().filter(leg -> !givesWay(leg, halves)).toList();
        Map<Long, List<Leg>> leaving = legs.stream().collect(Collectors.groupingBy(leg -> leg.from.junction()));
        List<Turn> turns = legs.parallelStream()
                .flatMap(leg -> leaving.getOrDefault(leg.to.junction(), List.of()).stream()
                        .filter(next -> next.street.id() != leg.street.id())
                        .map(next -> Turn.of(leg, next)))
                .filter(turn -> turn.cosine() > SHARPEST_COSINE && isOpen(turn))
                .sorted(Comparator.comparingDouble(Turn::awkwardness))
                .toList();
        for (Turn turn : turns) {
            turn.from().onward.add(turn);
            turn.to().backward.add(turn);
        }
    }

    /** Main streets first. Each route is grown both ways from a lane that has none, until the network ends. */
    List<List<Leg>> routes() {
        List<List<Leg>> routes = new ArrayList<>();
        for (Leg seed : legs) {
            if (seed.routes == 0) {
                Deque<Leg> route = new ArrayDeque<>(List.of(seed));
                Set<Long> passed = new HashSet<>(List.of(seed.from.junction(), seed.to.junction()));
                if (grow(route, passed, true) && grow(route, passed, false)) {
                    route.forEach(leg -> leg.routes++);
                    routes.add(List.copyOf(route));
                }
            }
        }
        return routes;
    }

    /** False if it cannot reach an end without crossing itself or crowding a lane. It backs out of a few blind alleys. */
    private static boolean grow(Deque<Leg> route, Set<Long> passed, boolean onward) {
        int given = route.size();
        int retreats = 0;
        while (route.size() < MAX_LEGS) {
            List<Turn> turns = onward ? route.getLast().onward : route.getFirst().backward;
            if (turns.isEmpty()) {
                return true;
            }
            Leg best = best(turns, passed, onward);
            if (best != null) {
                passed.add((onward ? best.to : best.from).junction());
                if (onward) {
                    route.addLast(best);
                } else {
                    route.addFirst(best);
                }
            } else if (route.size() == given || ++retreats > MAX_RETREATS) {
                return false;
            } else if (onward) {
                route.removeLast();
            } else {
                route.removeFirst();
            }
        }
        return false;
    }

    private static @Nullable Leg best(List<Turn> turns, Set<Long> passed, boolean onward) {
        Leg best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Turn turn : turns) {
            Leg next = onward ? turn.to() : turn.from();
            double cost = turn.awkwardness() + CROWDING * next.routes;
            if (cost < least
                    && next.routes < MAX_ROUTES_PER_LANE
                    && !passed.contains((onward ? next.to : next.from).junction())) {
                best = next;
                least = cost;
            }
        }
        return best;
    }

    /** Where the halves of a dual carriageway are mapped so close that their inner lanes overlap, only one of those is driven. */
    private static boolean givesWay(Leg leg, SpatialIndex<Leg> halves) {
        return leg.street.section().divided()
                && leg.hasLaneBeside()
                && halves.near(leg.street.bounds().ground()).stream()
                        .anyMatch(other -> (other.street.id() < leg.street.id() || !other.hasLaneBeside())
                                && leg.meetsHeadOn(other));
    }

    private boolean isOpen(Leg leg) {
        double from = leg.within(leg.from.mouthTexels() + 20);
        double to = leg.line.length() - leg.within(leg.to.mouthTexels() + 20);
        return leg.street.raised() || curbs.isClear(leg.line.part(from, to).coordinates(), CLEARANCE_TEXELS);
    }

    private boolean isOpen(Turn turn) {
        return turn.from().street.raised()
                || turn.to().street.raised()
                || curbs.isClear(turn.curve(), CLEARANCE_TEXELS + (turn.isStraight() ? 0 : 3));
    }
}
