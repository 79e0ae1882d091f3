package org.rowhome.citygen.planning;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Skeleton;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.plan.Wing;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.RoofShape;

/**
 * Decides the form of a roof, and how far it rises.
 *
 * @param front the wall with the street door, or -1
 */
record RoofPlanner(Footprint footprint, List<Edge> edges, List<Wall> walls, int front) {
    private static final int MAIN_BLOCK_TEXELS = 152;
    private static final int MAX_FLAT_BLOCK_TEXELS = 224;
    private static final int MAX_WINGED_FRONT_TEXELS = 200;
    private static final int MIN_WING_TEXELS = 48;
    private static final int MAX_ROW_SPAN_TEXELS = 112;
    private static final int MAX_SPAN_TEXELS = 176;
    private static final int MAX_MAPPED_SPAN_TEXELS = 800;
    private static final int STEEP_SPAN_TEXELS = 96;
    private static final int OVERHANG_TEXELS = 6;

    /** A skeleton's time grows with the cube of the walls. */
    private static final int MAX_PITCHED_WALLS = 240;

    private static final Set<RoofShape> GABLE_ENDED =
            EnumSet.of(RoofShape.GABLED, RoofShape.HALF_HIPPED, RoofShape.GAMBREL, RoofShape.SALTBOX, RoofShape.ROUND);
    private static final Set<RoofShape> POINTED =
            EnumSet.of(RoofShape.PYRAMIDAL, RoofShape.CONE, RoofShape.ONION, RoofShape.DOME);

    record Planned(Roof roof, int risePx) {
        /** A wing is a storey lower where that leaves it two, and no shopfront would straddle the step. A mansard is that storey. */
        Roof over(Elevation elevation, List<Shop> shops) {
            boolean low = roof.depthTexels() > 0
                    && roof.shape() != RoofShape.MANSARD
                    && elevation.storeys() >= 3
                    && shops.stream().allMatch(shop -> shop.wall() == roof.mainWall());
            return low ? roof.withLowWing() : roof.shape() == RoofShape.FLAT ? Roof.FLAT : roof;
        }
    }

    private record Layout(List<Integer> gables, int spanTexels) {}

    Planned plan(BuildingType type, Dice run, Dice own) {
        BuildingFacts facts = footprint.facts();
        RoofShape shape = shape(type, run);
        if (shape == RoofShape.FLAT || edges.size() > MAX_PITCHED_WALLS) {
            int depth = wingDepth(type, run, own, MAX_FLAT_BLOCK_TEXELS);
            return new Planned(
                    depth == 0 ? Roof.FLAT : new Roof(RoofShape.FLAT, List.of(), front, 0, 0, depth, false), 0);
        }
        boolean guessed = facts.roof().shape() == null;
        boolean ridged = shape != RoofShape.SKILLION && !POINTED.contains(shape);
        int main = mainWall();
        int depth = ridged && main == front ? wingDepth(type, run, own, MAIN_BLOCK_TEXELS) : 0;
        Layout layout = depth > 0
                ? new Layout(gables().alongside(edges.get(main), GABLE_ENDED.contains(shape)), depth / 2)
                : layout(shape, main);
        int overhang =
                ridged && shape != RoofShape.MANSARD && type.has(Feature.OVERHANG, run, own) ? OVERHANG_TEXELS : 0;
        // Where flat roofs are usual, so is a flat top on a mansard.
        boolean flatTopped = shape == RoofShape.MANSARD && type.roofs().containsKey(BuildingType.Material.COATING);
        int span = flatTopped ? Math.min(layout.spanTexels(), Roof.MANSARD_TEXELS) : layout.spanTexels();
        double pitch = pitch(shape, span, overhang > 0);
        Integer mapped = mappedRisePx();
        if (mapped == null && ridged && shape != RoofShape.MANSARD && facts.heightMetres() != null) {
            // A low, wide building keeps its walls: its roof is shallower, and then flat on top.
            int room = Grid.heightPx(facts.heightMetres()) * 2 / 5;
            pitch = pitch * (span + overhang) > room ? 0.5 : pitch;
            span = guessed ? Math.max(1, Math.min(span, (int) (room / pitch) - overhang)) : span;
        }
        int rise = mapped != null
                ? mapped
                : shape == RoofShape.MANSARD
                        ? Roof.MANSARD_PX + Math.max(0, span - Roof.MANSARD_TEXELS) / 4
                        : (int) Math.max(2, Math.round(pitch * (span + overhang)));
        return new Planned(new Roof(shape, layout.gables(), main, span, overhang, depth, false), rise);
    }

    private RoofShape shape(BuildingType type, Dice run) {
        BuildingFacts facts = footprint.facts();
        RoofShape mapped = facts.roof().shape();
        if (mapped != null) {
            return mapped;
        }
        return facts.part() || facts.use() == MapBuilding.Use.CANOPY || footprint.isSliver()
                ? RoofShape.FLAT
                : run.on("roof shape").pick(type.roofShapes());
    }

    /** Pixels up for each texel in. Halves and wholes give clean stairs from the diagonal views. */
    private double pitch(RoofShape shape, int span, boolean overhanging) {
        boolean church = footprint.facts().use() == MapBuilding.Use.WORSHIP;
        return switch (shape) {
            case SKILLION -> Math.min(0.25, 60.0 / span);
            case DOME -> 1.2;
            case ONION -> 3;
            case CONE -> 2;
            case GAMBREL, ROUND, PYRAMIDAL -> span > MAX_SPAN_TEXELS ? 0.5 : 1;
            default -> church && span <= MAX_SPAN_TEXELS ? 1 : overhanging || span > STEEP_SPAN_TEXELS ? 0.5 : 0.75;
        };
    }

    private @Nullable Integer mappedRisePx() {
        Double height = footprint.facts().roof().heightMetres();
        Double levels = footprint.facts().roof().levels();
        if (height != null && height > 0) {
            return Math.max(2, Grid.heightPx(height));
        }
        return levels != null && levels >= 1 ? Integer.valueOf((int) (levels * Roof.MANSARD_PX)) : null;
    }

    private Layout layout(RoofShape shape, int main) {
        if (shape == RoofShape.SKILLION) {
            return new Layout(List.of(), (int)
                    Math.ceil(footprint.shape().extentFrom(edges.get(main)).getHeight()));
        }
        if (POINTED.contains(shape)) {
            return measured(List.of(), MAX_MAPPED_SPAN_TEXELS);
        }
        MapBuilding.Roof mapped = footprint.facts().roof();
        boolean ends = GABLE_ENDED.contains(shape);
        int limit = mapped.shape() == null ? MAX_SPAN_TEXELS : MAX_MAPPED_SPAN_TEXELS;
        if (ends && (mapped.across() || mapped.directionDegrees() != null)) {
            return measured(gables().alongside(edges.get(main), true), limit);
        }
        if (walls.contains(Wall.PARTY)
                && !footprint.facts().part()
                && footprint.facts().use() != MapBuilding.Use.WORSHIP) {
            boolean house = footprint.squareMetres() < Footprint.HOUSE_SQUARE_METRES && front >= 0 && edges.size() <= 6;
            List<Integer> attached = house ? gables().alongside(edges.get(front), ends) : gables().attached(ends);
            if (shape == RoofShape.MANSARD) {
                return measured(attached, limit);
            }
            Layout row = measured(attached, MAX_ROW_SPAN_TEXELS + 1);
            if (row.spanTexels() <= MAX_ROW_SPAN_TEXELS) {
                return row;
            }
        }
        return measured(ends ? gables().ends() : List.of(), limit);
    }

    private Layout measured(List<Integer> gables, int limit) {
        List<Double> paces = IntStream.range(0, edges.size())
                .mapToObj(i -> gables.contains(i) ? 0.0 : 1.0)
                .toList();
        if (!paces.contains(1.0)) {
            return measured(List.of(), limit);
        }
        double time = Skeleton.of(footprint.shape(), List.of(new Skeleton.Stage(limit, paces)))
                .time();
        return new Layout(gables, (int) Math.max(1, Math.ceil(time - 0.05)));
    }

    private Gables gables() {
        return new Gables(footprint.shape(), edges, walls);
    }

    /** The one that the map says the slope faces; else the front of a house in a row; else the longest. */
    private int mainWall() {
        BuildingFacts facts = footprint.facts();
        Double bearing = facts.roof().directionDegrees();
        if (bearing != null) {
            double radians = Math.toRadians(bearing + facts.northDegrees());
            return best(edge -> edge.outX() * StrictMath.sin(radians)
                    - edge.outZ() * StrictMath.cos(radians)
                    + Math.min(edge.length(), 100) / 2000);
        }
        int longest = best(Edge::length);
        if (facts.roof().across()) {
            return best(edge -> edge.length() * (1 - Math.abs(edge.cosine(edges.get(longest)))));
        }
        return front >= 0 && walls.contains(Wall.PARTY) ? front : longest;
    }

    private int best(ToDoubleFunction<Edge> score) {
        return IntStream.range(0, edges.size())
                .boxed()
                .max(Comparator.comparingDouble(i -> score.applyAsDouble(edges.get(i))))
                .orElseThrow();
    }

    /** How deep the main block is, or 0 if there is no wing: up to where the footprint narrows, if it does so at a likely depth. */
    private int wingDepth(BuildingType type, Dice run, Dice own, int mostTexels) {
        BuildingFacts facts = footprint.facts();
        if (front < 0
                || edges.get(front).length() > MAX_WINGED_FRONT_TEXELS
                || facts.roof().shape() != null
                || (facts.whole() != null && !facts.whole().row())
                || !type.has(Feature.REAR_WING, run, own)) {
            return 0;
        }
        Edge main = edges.get(front);
        double whole = -footprint.shape().extentFrom(main).getMinY();
        int depth = Math.max(MAIN_BLOCK_TEXELS, Math.min(mostTexels, (int) whole / 48 * 24));
        for (Edge edge : edges) {
            double behind = -main.outTo(edge.from());
            if (edge.cosine(main) < -0.99
                    && behind > MAIN_BLOCK_TEXELS * 0.7
                    && behind < Math.min(mostTexels + MIN_WING_TEXELS, whole - MIN_WING_TEXELS + 1)) {
                depth = (int) behind;
                break;
            }
        }
        return whole >= depth + MIN_WING_TEXELS
                        && Wing.behind(footprint.shape(), front, depth).isPresent()
                ? depth
                : 0;
    }
}
