package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Route;
import org.rowhome.ingest.Parallel;

/** Builds a structure under each raised way, with piers and parapets that keep clear of the other ways. */
final class Bridges {
    private static final int SPAN_TEXELS = Grid.texels(22);
    private static final int PROBE_TEXELS = 32;
    private static final int SAME_DECK_PX = 40;

    /** A way as it is finally laid. It has no heights if it is on the ground. */
    record Deck(
            Link link,
            Polyline centre,
            List<Integer> heightsPx,
            int widthTexels,
            int sidewalkTexels,
            boolean overWater) {
        int outerTexels() {
            return widthTexels + 2 * sidewalkTexels;
        }
    }

    private Bridges() {}

    static List<Bridge> under(List<Deck> decks) {
        SpatialIndex<Deck> index = new SpatialIndex<>(
                decks,
                deck -> Box.of(deck.centre().envelope(), 0, 0)
                        .widened(deck.outerTexels())
                        .ground());
        return Parallel.map(
                decks.stream().filter(deck -> !deck.heightsPx().isEmpty()).toList(), deck -> bridge(deck, index));
    }

    private static Bridge bridge(Deck deck, SpatialIndex<Deck> index) {
        boolean solid = !Profiles.isBridge(deck.link());
        Route route = new Route(deck.centre(), deck.heightsPx());
        List<Integer> piers = new ArrayList<>();
        int spans = solid ? 0 : (int) Math.round(route.length() / SPAN_TEXELS);
        for (int span = 1; span < spans; span++) {
            for (int nudge : new int[] {0, 64, -64, 128, -128}) {
                int along = (int) (route.length() * span / spans) + nudge;
                double height = route.heightPx(along);
                if (IntStream.rangeClosed(-1, 1)
                        .noneMatch(side -> isCovered(
                                route.at(along, side * deck.widthTexels() / 3.0),
                                12,
                                other -> other < height - SAME_DECK_PX,
                                deck,
                                index))) {
                    piers.add(along);
                    break;
                }
            }
        }
        List<Bridge.Gap> gaps = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            int from = 0;
            for (int along = 0; along < route.length() + PROBE_TEXELS; along += PROBE_TEXELS) {
                double middle = along + PROBE_TEXELS / 2.0;
                double height = route.heightPx(middle);
                boolean open = along < route.length()
                        && ((solid && height < 1)
                                || isCovered(
                                        route.at(middle, side * deck.outerTexels() / 2.0),
                                        -4,
                                        other -> Math.abs(other - height) < SAME_DECK_PX,
                                        deck,
                                        index));
                if (!open) {
                    if (along > from) {
                        gaps.add(new Bridge.Gap(side > 0, from, along));
                    }
                    from = along + PROBE_TEXELS;
                }
            }
        }
        return new Bridge(
                Dice.of(deck.link().id(), 0).on("bridge").id(),
                deck.link().way().kind(),
                deck.centre(),
                deck.heightsPx(),
                deck.outerTexels(),
                deck.sidewalkTexels(),
                solid
                        ? Bridge.Build.EMBANKMENT
                        : deck.overWater() && !crossesWay(deck, route, index)
                                ? Bridge.Build.ARCHES
                                : Bridge.Build.GIRDERS,
                piers,
                gaps);
    }

    private static boolean crossesWay(Deck deck, Route route, SpatialIndex<Deck> index) {
        return IntStream.range(0, (int) route.length() / PROBE_TEXELS)
                .map(probe -> probe * PROBE_TEXELS)
                .anyMatch(along -> isCovered(
                        route.at(along, 0), 0, other -> other < route.heightPx(along) - SAME_DECK_PX, deck, index));
    }

    /** Whether another way, at a height that passes a test, runs over a position or within a margin of it. */
    private static boolean isCovered(Spot at, int margin, DoublePredicate height, Deck self, SpatialIndex<Deck> index) {
        for (Deck other : index.near(new Envelope(at.toCoordinate()))) {
            double reach = (other.heightsPx().isEmpty() ? other.widthTexels() : other.outerTexels()) / 2.0 + margin;
            if (!other.link().equals(self.link()) && other.centre().isWithin(at.x(), at.z(), reach)) {
                double along = new LengthIndexedLine(other.centre().toLineString()).project(at.toCoordinate());
                Route route = new Route(other.centre(), other.heightsPx());
                boolean beyondEnd = margin < 0 && (along <= 0 || along >= route.length() - 0.01);
                if (!beyondEnd && height.test(route.heightPx(along))) {
                    return true;
                }
            }
        }
        return false;
    }
}
