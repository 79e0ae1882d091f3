package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;

/** Measures what stands beside a street: facades, mapped sidewalks and the other half of a dual carriageway. */
final class Sightings {
    private static final int REACH_TEXELS = Grid.texels(24);

    private static final int SAMPLE_TEXELS = 80;
    private static final int MAX_SAMPLES = 15;
    private static final double PARALLEL_COSINE = 0.93;

    private record Stretch(Edge edge, @Nullable String name) {}

    private final SpatialIndex<Mass> footprints;
    private final SpatialIndex<Stretch> sidewalks;
    private final SpatialIndex<Stretch> oneWays;

    Sightings(SpatialIndex<Mass> footprints, List<Link> sidewalks, List<Link> streets) {
        this.footprints = footprints;
        this.sidewalks = stretches(sidewalks);
        oneWays = stretches(
                streets.stream().filter(link -> link.way().traffic().oneWay()).toList());
    }

    /** A low quantile, so that neither one porch nor the gaps between buildings decide it. Infinite if there is none. */
    double facade(Route route, int side) {
        double[] distances = sample(route, side, ray -> {
            Spot from = ray.from();
            List<Mass> near = footprints.near(Lines.envelope(ray));
            // A building that the street runs through says nothing about its width.
            double nearest = Double.POSITIVE_INFINITY;
            for (Mass mass : near) {
                if (mass.shape().contains(from.x(), from.z())) {
                    return Double.POSITIVE_INFINITY;
                }
                if (mass.standsOnGround()) {
                    nearest = Math.min(
                            nearest, mass.shape().distanceAlong(from.x(), from.z(), ray.alongX(), ray.alongZ()));
                }
            }
            return nearest;
        });
        return distances[distances.length / 5];
    }

    double sidewalk(Route route, int side) {
        double[] distances = sample(
                route,
                side,
                ray -> nearest(sidewalks, ray, stretch -> Math.abs(across(ray, stretch.edge())) > PARALLEL_COSINE));
        return distances[distances.length / 4];
    }

    /** To a street of the same name that runs the other way, on either side. */
    double twin(Route route, @Nullable String name, int side) {
        double[] distances = sample(
                route,
                side,
                ray -> nearest(
                        oneWays,
                        ray,
                        stretch -> Objects.equals(name, stretch.name())
                                && across(ray, stretch.edge()) * side > PARALLEL_COSINE));
        return distances[distances.length / 2];
    }

    private static double[] sample(Route route, int side, ToDoubleFunction<Edge> measure) {
        double[] distances = new double[(int) Math.clamp(route.length() / SAMPLE_TEXELS, 1, MAX_SAMPLES)];
        for (int i = 0; i < distances.length; i++) {
            double along = (i + 0.5) * route.length() / distances.length;
            double distance = measure.applyAsDouble(new Edge(route.at(along, 0), route.at(along, side * REACH_TEXELS)));
            distances[i] = distance <= REACH_TEXELS ? distance : Double.POSITIVE_INFINITY;
        }
        Arrays.sort(distances);
        return distances;
    }

    private static double nearest(SpatialIndex<Stretch> index, Edge ray, Predicate<Stretch> wanted) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Stretch stretch : index.near(Lines.envelope(ray))) {
            double share = Lines.crossing(ray, stretch.edge());
            if (share >= 0 && wanted.test(stretch)) {
                nearest = Math.min(nearest, share * ray.length());
            }
        }
        return nearest;
    }

    private static double across(Edge ray, Edge edge) {
        return ray.outX() * edge.alongX() + ray.outZ() * edge.alongZ();
    }

    private static SpatialIndex<Stretch> stretches(List<Link> links) {
        List<Stretch> all = new ArrayList<>();
        links.forEach(link -> link.line()
                .edges()
                .forEach(edge -> all.add(new Stretch(edge, link.way().name()))));
        return new SpatialIndex<>(all, stretch -> Lines.envelope(stretch.edge()));
    }
}
