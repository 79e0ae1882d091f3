package org.rowhome.sim.life;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;

/**
 * The people of one crosswalk. Each crosses on the green or in a gap in the traffic, walks round the block on that
 * side, waits, crosses back and walks round the other. A tour lasts whole signal cycles, and another person is a cycle
 * behind on the same one.
 */
record Crossing(Dice dice, int startTick, Half there, Half back) {
    private static final int WAIT_INSET_TEXELS = 8;
    private static final int MAX_JOIN_TEXELS = 72;
    private static final double TEXELS_PER_TICK = Strollers.TEXELS_PER_SECOND * SignalCycle.TICK_SECONDS;
    /** Two tours share each crosswalk, this far to each side of its middle. */
    private static final int LANE_TEXELS = 10;

    private static final double ODDS = 0.5;

    /** From one curb, over the street and round the far block to the other curb. */
    private record Half(Route route, double roadTexels, double crossingTicks, int cycles) {
        static Half of(Spot from, List<Spot> round) {
            Route route = new Route(Polyline.of(Stream.concat(Stream.of(from), round.stream())
                    .map(Spot::toCoordinate)
                    .toArray(Coordinate[]::new)));
            double road = from.distance(round.getFirst());
            double crossingTicks = ticksToCross(road);
            double ticks = 1 + crossingTicks + (route.length() - road) / TEXELS_PER_TICK;
            return new Half(route, road, crossingTicks, (int) Math.ceil(ticks / SignalCycle.TICKS));
        }
    }

    /** The first tick from which there is time to cross between the {@code busy} ones and, at a signal, before the other street's green. */
    static Optional<Integer> startTick(Edge span, boolean signalled, int busy) {
        int ticks = 1 + (int) Math.ceil(ticksToCross(span.length()));
        int first = signalled ? SignalCycle.greenStart(span.alongX(), span.alongZ()) : 0;
        int last = first + (signalled ? Math.max(0, SignalCycle.HALF_TICKS - ticks) : SignalCycle.TICKS - 1);
        return IntStream.rangeClosed(first, last)
                .filter(tick -> Integer.numberOfTrailingZeros(Integer.rotateRight(busy, tick + 1)) >= ticks)
                .boxed()
                .findFirst();
    }

    /** People hurry over a wide street. */
    private static double ticksToCross(double texels) {
        return Math.min(texels / TEXELS_PER_TICK, Math.max(SignalCycle.WALK_TICKS - 1, texels / TEXELS_PER_TICK / 1.6));
    }

    /** The two spots where people wait for a tour of a crosswalk; {@code lane} is 1 or -1. */
    static Edge span(Street street, boolean atStart, int lane) {
        Route route = street.route();
        double fromEnd = (atStart ? street.start() : street.end()).crosswalkTexels()
                + Street.End.CROSSWALK_TEXELS / 2.0
                + lane * LANE_TEXELS;
        double along = atStart ? fromEnd : route.length() - fromEnd;
        double half = street.widthTexels() / 2.0 + WAIT_INSET_TEXELS;
        return new Edge(route.at(along, -half), route.at(along, half));
    }

    /** Empty unless both ends can be walked to. */
    static Optional<Crossing> of(Dice dice, Edge span, int startTick, Sidewalks near, Sidewalks far) {
        List<Spot> beyond = round(far, span.to(), dice.on("far way").chance(0.5));
        List<Spot> before = round(near, span.from(), dice.on("near way").chance(0.5));
        if (beyond.isEmpty()
                || before.isEmpty()
                || !near.ground().isOpen(span.from(), span.to(), 2)
                || !far.ground().isOpen(span.from(), span.to(), 2)) {
            return Optional.empty();
        }
        return Optional.of(new Crossing(dice, startTick, Half.of(span.from(), beyond), Half.of(span.to(), before)));
    }

    void add(Crowd crowd) {
        int cycles = there.cycles() + back.cycles();
        double period = (double) cycles * SignalCycle.TICKS;
        for (int i = 0; i < cycles; i++) {
            Dice person = dice.on(i);
            if (crowd.isOut(person, ODDS)) {
                double ticks =
                        ((crowd.moment().ticks() - startTick - person.on("slow").unit() - i * SignalCycle.TICKS)
                                                % period
                                        + period)
                                % period;
                boolean returning = ticks >= there.cycles() * SignalCycle.TICKS;
                place(
                        crowd,
                        person,
                        returning ? back : there,
                        returning ? there : back,
                        returning ? ticks - there.cycles() * SignalCycle.TICKS : ticks);
            }
        }
    }

    private static void place(Crowd crowd, Dice person, Half half, Half next, double ticks) {
        Route route = half.route();
        double along = ticks < half.crossingTicks()
                ? half.roadTexels() * ticks / half.crossingTicks()
                : half.roadTexels() + (ticks - half.crossingTicks()) * TEXELS_PER_TICK;
        if (along < route.length()) {
            boolean onRoad = along > WAIT_INSET_TEXELS && along < half.roadTexels() - WAIT_INSET_TEXELS;
            double right = Walker.lane(Strollers.TEXELS_PER_SECOND)
                    * Math.min(1, Math.min(along, route.length() - along) / WAIT_INSET_TEXELS);
            crowd.add(new Walker(
                    Role.onAnErrand(person, Person.Pose.WALKING), route, along, 1, right, onRoad ? 0 : Grid.CURB_PX));
        } else {
            crowd.add(new Walker(Role.onAnErrand(person, Person.Pose.STANDING), next.route(), 0, 1, 0, Grid.CURB_PX));
        }
    }

    /** From a curb, round the nearest path or to an end of it and back, to the same curb. */
    private static List<Spot> round(Sidewalks sidewalks, Spot curb, boolean forwards) {
        Sidewalks.Path best = null;
        int start = 0;
        double least = MAX_JOIN_TEXELS;
        for (Sidewalks.Path path : sidewalks.paths()) {
            for (int i = 0; i < path.line().size(); i++) {
                Spot at = path.line().spot(i);
                if (Math.abs(at.x() - curb.x()) < least
                        && at.distance(curb) < least
                        && sidewalks.ground().isOpen(curb, at, Sidewalks.SIDESTEP_TEXELS + 1)) {
                    best = path;
                    start = i;
                    least = at.distance(curb);
                }
            }
        }
        if (best == null) {
            return List.of();
        }
        int last = best.line().size() - 1;
        List<Spot> spots = new ArrayList<>(List.of(curb));
        int way = (best.isClosed() ? forwards : start < last / 2) ? 1 : -1;
        int reach = best.isClosed() ? last : way > 0 ? last - start : start;
        for (int step = 0; step <= (best.isClosed() ? last : 2 * reach); step++) {
            spots.add(best.line()
                    .spot(
                            best.isClosed()
                                    ? Math.floorMod(start + way * step, last)
                                    : start + way * Math.min(step, 2 * reach - step)));
        }
        spots.add(curb);
        return List.copyOf(spots);
    }
}
