package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.MapBuilding;

/** Decides a building's height and type, what each wall faces, and where its door is. */
record BuildingPlanner(Style style, long seed, SpatialIndex<Footprint> footprints) {
    private static final int STREET_REACH_TEXELS = Grid.texels(14);
    private static final int PARTY_GAP_TEXELS = 12;
    private static final int MIN_FRONT_TEXELS = 40;
    private static final double METRES_PER_LEVEL = 3.4;
    private static final int DEFAULT_LEVELS = 3;
    private static final int MIN_HEIGHT_PX = 48;
    private static final int ABOVE_STOREYS_PX = 30;

    Building plan(Footprint footprint, Shape curb) {
        MapBuilding source = footprint.source();
        Double levels = source.massing().levels();
        double metres = Objects.requireNonNullElse(
                source.massing().heightMetres(), (levels == null ? DEFAULT_LEVELS : levels) * METRES_PER_LEVEL + 1);
        double squareMetres = footprint.polygon().getArea() / (Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE);
        String type = type(metres, squareMetres);
        int heightPx = Math.max(MIN_HEIGHT_PX, Grid.heightPx(metres));
        int storeys = Math.max(
                1, (heightPx - ABOVE_STOREYS_PX) / style.buildingType(type).storeyPx());
        List<Edge> edges = footprint.shape().edges();
        List<Footprint> near = footprints.near(footprint.envelope(), STREET_REACH_TEXELS);
        List<Wall> walls = new ArrayList<>(
                edges.stream().map(edge -> facing(edge, near, curb)).toList());
        Door door = IntStream.range(0, edges.size())
                .boxed()
                .filter(i -> walls.get(i) == Wall.SIDE && edges.get(i).length() >= MIN_FRONT_TEXELS)
                .min(Comparator.comparingDouble(
                        i -> 3 * toCurb(edges.get(i), curb) + edges.get(i).length()))
                .map(i -> door(i, edges.get(i), style.buildingType(type), Dice.of(seed, footprint.id())))
                .orElse(null);
        if (door != null) {
            walls.set(door.wall(), Wall.FRONT);
        }
        return new Building(
                footprint.id(),
                source.id().toString(),
                footprint.shape(),
                List.copyOf(walls),
                door,
                heightPx,
                storeys,
                type,
                source.name());
    }

    /** The first type that fits, or else the last. */
    private String type(double metres, double squareMetres) {
        String type = "";
        for (Map.Entry<String, BuildingType> candidate : style.buildings().entrySet()) {
            type = candidate.getKey();
            if (metres <= candidate.getValue().maxHeightMetres()
                    && squareMetres <= candidate.getValue().maxAreaSquareMetres()) {
                break;
            }
        }
        return type;
    }

    private static Wall facing(Edge edge, List<Footprint> near, Shape curb) {
        Spot outside = edge.at(edge.length() / 2, 2);
        double toBuilding = Footprint.distanceAlong(near, outside, edge.outX(), edge.outZ());
        if (toBuilding <= PARTY_GAP_TEXELS
                || near.stream().anyMatch(other -> other.shape().contains(outside.x(), outside.z()))) {
            return Wall.PARTY;
        }
        return toCurb(edge, curb) < Math.min(toBuilding, STREET_REACH_TEXELS) ? Wall.SIDE : Wall.BACK;
    }

    private static double toCurb(Edge edge, Shape curb) {
        Spot middle = edge.at(edge.length() / 2, 0);
        return curb.distanceAlong(middle.x(), middle.z(), edge.outX(), edge.outZ());
    }

    /** A house has its door in an end bay, and a wider building in the middle. */
    private static Door door(int wall, Edge edge, BuildingType type, Dice dice) {
        Bays bays = Bays.fit((int) edge.length(), type.bayTexels());
        int endBay = dice.on("door side").chance(0.5) ? 0 : bays.count() - 1;
        return new Door(wall, bays.centre(bays.count() > 4 ? bays.count() / 2 : endBay));
    }
}
