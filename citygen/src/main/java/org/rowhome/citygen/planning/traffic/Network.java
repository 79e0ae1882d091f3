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
import org.rowhome.citygen.geo.Obstacles;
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

    private final Obstacles curbs = new Obstacles();
    private final List<Leg> legs;

    Network(List<Cell> cells) {
        cells.forEach(cell -> cell.blocks().forEach(block -> curbs.add(block.curb(), 0)));
        legs = cells.parallelStream()
                .flatMap(cell -> cell.streets().stream())
                .filter(street -> street.kind() != WayKind.ALLEY && street.widthTexels() >= NARROWEST_TEXELS)
                .flatMap(street -> street.lanes().stream()
                        .filter(lane -> lane.use() == Street.Use.DRIVE)
                        .map(lane -> new Leg(street, lane)))
                .filter(this::isOpen)
                .sorted(Comparator.<Leg, WayKind>comparing(leg -> leg.street.kind())
                        .thenComparingDouble(leg -> -leg.line.length()))
                .toList();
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

    /** False if it cannot reach an end without crossing itself or crowding a lane. */
    private static boolean grow(Deque<Leg> route, Set<Long> passed, boolean onward) {
        while (route.size() < MAX_LEGS) {
            List<Turn> turns = onward ? route.getLast().onward : route.getFirst().backward;
            if (turns.isEmpty()) {
                return true;
            }
            Leg best = null;
            double least = Double.POSITIVE_INFINITY;
            for (Turn turn : turns) {
                Leg next = onward ? turn.to() : turn.from();
                double cost = turn.awkwardness() + 0.6 * next.routes;
                if (cost < least
                        && next.routes < MAX_ROUTES_PER_LANE
                        && !passed.contains((onward ? next.to : next.from).junction())) {
                    best = next;
                    least = cost;
                }
            }
            if (best == null) {
                return false;
            }
            passed.add((onward ? best.to : best.from).junction());
            if (onward) {
                route.addLast(best);
            } else {
                route.addFirst(best);
            }
        }
        return false;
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
