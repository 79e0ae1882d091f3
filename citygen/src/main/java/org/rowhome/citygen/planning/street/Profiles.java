package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/**
 * Finds how high each bridge, and each ramp up to one, must be.
 *
 * <p>A bridge asks for headroom wherever it crosses a lower way. That height falls away along the network at an easy
 * grade, but more steeply where it must be down by the next ordinary junction. A bridge that cannot rise far enough
 * between its junctions crosses on the level.
 */
final class Profiles {
    private static final int HEADROOM_PX = Grid.heightPx(5.6);
    private static final int LEAST_HEADROOM_PX = Grid.heightPx(3.6);
    private static final int MAX_DECKS = 3;
    private static final double EASY_PX_PER_TEXEL = 0.1;
    private static final double STEEP_PX_PER_TEXEL = 0.34;
    private static final int LEVEL_AT_JUNCTION_TEXELS = Grid.texels(5);
    private static final int LEVEL_OVER_CROSSING_TEXELS = Grid.texels(7);
    private static final int LONG_SPAN_TEXELS = Grid.texels(90);
    private static final int STATION_TEXELS = Grid.texels(10);

    /** A line with a height for each vertex. */
    record Profile(Polyline line, List<Integer> heightsPx) {}

    private record Peak(double along, double heightPx) {}

    private record Reached(Spot node, double cost) {}

    private final List<Link> links;
    private final Map<Spot, List<Integer>> nodes;
    private final double[] lengths;
    private final Map<Spot, Double> ceilings;
    private final Map<Integer, List<Peak>> peaks = new HashMap<>();

    /** Negative heights, so that the same search for the least spreads both these and the ceilings. */
    private final Map<Spot, Double> depths;

    Profiles(List<Link> links) {
        this.links = links;
        nodes = Link.byEnd(links);
        lengths = links.stream()
                .mapToDouble(link -> new Route(link.line()).length())
                .toArray();
        Map<Spot, Double> grounded = new HashMap<>();
        nodes.forEach((at, arms) -> {
            if (isGrounded(arms)) {
                grounded.put(at, -STEEP_PX_PER_TEXEL * LEVEL_AT_JUNCTION_TEXELS);
            }
        });
        ceilings = spread(grounded, STEEP_PX_PER_TEXEL, Double.POSITIVE_INFINITY, _ -> Double.NEGATIVE_INFINITY);
        SpatialIndex<Link> crossable = new SpatialIndex<>(
                links.stream()
                        .filter(link ->
                                link.way().kind().isStreet() || link.way().kind() == WayKind.RAIL)
                        .toList(),
                link -> link.line().envelope());
        Map<Spot, Double> lifted = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            for (Peak peak : isBridge(links.get(i)) ? peaks(i, crossable) : List.<Peak>of()) {
                peaks.computeIfAbsent(i, _ -> new ArrayList<>()).add(peak);
                lifted.merge(links.get(i).start(), -fall(peak, 0), Math::min);
                lifted.merge(links.get(i).end(), -fall(peak, lengths[i]), Math::min);
            }
        }
        depths = spread(lifted, EASY_PX_PER_TEXEL, 0, at -> -ceilings.getOrDefault(at, Double.POSITIVE_INFINITY));
    }

    static boolean isBridge(Link link) {
        return link.way().level() == MapWay.Level.BRIDGE;
    }

    boolean rises(int link) {
        return peaks.containsKey(link)
                || depths.containsKey(links.get(link).start())
                || depths.containsKey(links.get(link).end());
    }

    Profile of(int link) {
        Route route = new Route(links.get(link).line());
        List<Coordinate> vertices = new ArrayList<>();
        List<Integer> heights = new ArrayList<>();
        for (int i = 0; i < route.vertices(); i++) {
            double from = route.distanceTo(i);
            double stretch = i + 1 < route.vertices() ? route.distanceTo(i + 1) - from : 0;
            int steps = Math.max(1, (int) (stretch / STATION_TEXELS));
            for (int step = 0; step < steps; step++) {
                double along = from + stretch * step / steps;
                int height = heightPx(link, along);
                boolean level = height == heightPx(link, along - stretch / steps)
                        && height == heightPx(link, along + stretch / steps);
                if (step == 0 || !level) {
                    vertices.add(route.at(along, 0).toCoordinate());
                    heights.add(height);
                }
            }
        }
        return new Profile(Polyline.of(vertices.toArray(Coordinate[]::new)), List.copyOf(heights));
    }

    private int heightPx(int link, double along) {
        double height = Math.max(
                -depths.getOrDefault(links.get(link).start(), 0.0) - EASY_PX_PER_TEXEL * along,
                -depths.getOrDefault(links.get(link).end(), 0.0) - EASY_PX_PER_TEXEL * (lengths[link] - along));
        double highest = 0;
        List<Peak> own = peaks.getOrDefault(link, List.of());
        for (Peak peak : own) {
            height = Math.max(height, fall(peak, along));
            highest = Math.max(highest, peak.along() >= along ? peak.heightPx() : 0);
        }
        // A viaduct does not sag between the things that it crosses.
        for (Peak peak : own) {
            height = Math.max(height, peak.along() <= along ? Math.min(highest, peak.heightPx()) : 0);
        }
        return (int) Math.round(Math.max(0, Math.min(height, ceiling(link, along))));
    }

    private static double fall(Peak peak, double along) {
        return peak.heightPx()
                - EASY_PX_PER_TEXEL * Math.max(0, Math.abs(along - peak.along()) - LEVEL_OVER_CROSSING_TEXELS);
    }

    private double ceiling(int link, double along) {
        return Math.min(
                ceilings.getOrDefault(links.get(link).start(), Double.POSITIVE_INFINITY) + STEEP_PX_PER_TEXEL * along,
                ceilings.getOrDefault(links.get(link).end(), Double.POSITIVE_INFINITY)
                        + STEEP_PX_PER_TEXEL * (lengths[link] - along));
    }

    private List<Peak> peaks(int index, SpatialIndex<Link> crossable) {
        Link bridge = links.get(index);
        Route route = new Route(bridge.line());
        List<Edge> edges = bridge.line().edges();
        List<Peak> found = new ArrayList<>();
        for (Link other : crossable.near(bridge.line().envelope())) {
            for (Edge under : deck(other) < deck(bridge) ? other.line().edges() : List.<Edge>of()) {
                for (int i = 0; i < edges.size(); i++) {
                    double share = Lines.crossing(edges.get(i), under);
                    double along = route.distanceTo(i) + share * edges.get(i).length();
                    if (share >= 0 && along > 1 && along < route.length() - 1) {
                        found.add(new Peak(
                                along, HEADROOM_PX * (deck(other) == 0 ? 1 : Math.min(MAX_DECKS, deck(bridge)))));
                    }
                }
            }
        }
        if (route.length() > LONG_SPAN_TEXELS) {
            found.add(new Peak(LONG_SPAN_TEXELS / 2.0, HEADROOM_PX));
            found.add(new Peak(route.length() - LONG_SPAN_TEXELS / 2.0, HEADROOM_PX));
        }
        found.removeIf(peak -> ceiling(index, peak.along()) < LEAST_HEADROOM_PX);
        return found;
    }

    private static int deck(Link link) {
        return isBridge(link) ? Math.max(1, link.way().layer()) : 0;
    }

    /** A junction with an ordinary street stays on the ground, and so does the foot of a footbridge. */
    private boolean isGrounded(List<Integer> arms) {
        return arms.stream().map(links::get).anyMatch(link -> {
            MapWay way = link.way();
            boolean fast =
                    way.kind().compareTo(WayKind.TRUNK) <= 0 || way.traffic().slip() || way.kind() == WayKind.RAIL;
            return (way.kind().isStreet() || fast) ? arms.size() > 2 && !fast && !isBridge(link) : arms.size() == 1;
        });
    }

    /** The least cost below {@code limit} at each node, where travel costs {@code perTexel} and no node goes below its floor. */
    private Map<Spot, Double> spread(
            Map<Spot, Double> seeds, double perTexel, double limit, ToDoubleFunction<Spot> floor) {
        Map<Spot, Double> least = new HashMap<>();
        PriorityQueue<Reached> queue = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        seeds.forEach((at, cost) -> queue.add(new Reached(at, Math.max(cost, floor.applyAsDouble(at)))));
        while (!queue.isEmpty()) {
            Reached next = queue.remove();
            if (next.cost() < limit && least.putIfAbsent(next.node(), next.cost()) == null) {
                for (int arm : nodes.getOrDefault(next.node(), List.of())) {
                    Link link = links.get(arm);
                    Spot other = link.start().equals(next.node()) ? link.end() : link.start();
                    if (!least.containsKey(other) && !(perTexel == STEEP_PX_PER_TEXEL && seeds.containsKey(other))) {
                        queue.add(new Reached(
                                other, Math.max(next.cost() + perTexel * lengths[arm], floor.applyAsDouble(other))));
                    }
                }
            }
        }
        return least;
    }
}
