package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Water;

/** Finds where decks come ashore too low to clear an embankment's coping. */
final class Landings {
    private static final int LOW_PX = 12;
    private static final int PROBE_TEXELS = 4;

    private final SpatialIndex<Shape> decks;

    Landings(List<Bridge> bridges) {
        List<Shape> low = new ArrayList<>();
        for (Bridge bridge : bridges) {
            List<Edge> edges = bridge.centre().edges();
            double half = bridge.widthTexels() / 2.0;
            for (int i = 0; i < edges.size(); i++) {
                if (Math.min(bridge.heightsPx().get(i), bridge.heightsPx().get(i + 1)) < LOW_PX) {
                    low.add(Lines.rectangle(edges.get(i), -half, edges.get(i).length() + half, -half, half));
                }
            }
        }
        decks = new SpatialIndex<>(low, Shape::envelope);
    }

    /** Water whose shores are parted into those in the open and those under a low deck. */
    Water water(long id, Shape shape, List<Polyline> shores) {
        List<Polyline> open = new ArrayList<>();
        List<Polyline> landings = new ArrayList<>();
        for (Polyline shore : shores) {
            List<Shape> near = new ArrayList<>(decks.near(shore.envelope()));
            near.removeIf(deck -> !deck.meets(shore));
            if (near.isEmpty()) {
                open.add(shore);
            } else {
                divide(new Route(shore), near, open, landings);
            }
        }
        return new Water(id, shape, open, landings);
    }

    private static void divide(Route shore, List<Shape> decks, List<Polyline> open, List<Polyline> landings) {
        int from = 0;
        boolean under = isUnder(shore.at(0, 0), decks);
        for (int along = PROBE_TEXELS; from < shore.length(); along += PROBE_TEXELS) {
            boolean next = isUnder(shore.at(along, 0), decks);
            if (next != under || along >= shore.length()) {
                Polyline part = shore.part(from, Math.min(along, shore.length()));
                if (part.size() > 1) {
                    (under ? landings : open).add(part);
                }
                from = along;
                under = next;
            }
        }
    }

    private static boolean isUnder(Spot at, List<Shape> decks) {
        for (Shape deck : decks) {
            if (deck.contains(at.x(), at.z())) {
                return true;
            }
        }
        return false;
    }
}
