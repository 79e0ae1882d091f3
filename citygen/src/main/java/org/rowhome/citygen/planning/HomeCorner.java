package org.rowhome.citygen.planning;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Place;

/** Picks where a city is first seen: a crossing of proper streets near the centre, with low shops facing the camera. */
final class HomeCorner {
    private static final int CANDIDATES = 120;
    private static final int REACH_TEXELS = Grid.texels(22);
    private static final int PROPER_STREET_TEXELS = Grid.texels(6);
    private static final int BOULEVARD_TEXELS = Grid.texels(10);
    private static final int LOW_PX = Grid.heightPx(17);
    private static final int TEXELS_PER_POINT = Grid.texels(60);

    private static final int MAX_POINTS_ACROSS = 50;
    private static final int TOWER_REACH_TEXELS = Grid.texels(200);
    private static final int ARM_POINTS = 2;
    private static final int TOWER_POINTS = 8;

    private static final int EDGE_POINTS = 16;

    private HomeCorner() {}

    static Place of(List<Place> corners, List<Cell> cells, Shape frame) {
        Envelope map = frame.envelope();
        Spot centre = Spot.nearest(map.centre());
        double texelsPerPoint = Math.max(TEXELS_PER_POINT, map.getDiameter() / MAX_POINTS_ACROSS);
        List<Building> buildings = Cell.buildingsOf(cells);
        SpatialIndex<Building> index =
                new SpatialIndex<>(buildings, building -> building.footprint().envelope());
        Map<Spot, Integer> properArms = new HashMap<>();
        Cell.streetsOf(cells).stream()
                .filter(street -> street.widthTexels() >= PROPER_STREET_TEXELS
                        && street.widthTexels() <= BOULEVARD_TEXELS
                        && !street.raised())
                .forEach(street -> Stream.of(street.start(), street.end())
                        .forEach(end -> properArms.merge(end.at(), 1, Integer::sum)));
        return candidates(corners, centre, index)
                .max(Comparator.comparingDouble(corner -> ARM_POINTS
                                * Math.min(4, properArms.getOrDefault(corner.at(), 0))
                        + liveliness(corner.at(), index)
                        - (isBehindTower(corner.at(), index) ? TOWER_POINTS : 0)
                        - (frame.rings()
                                        .getFirst()
                                        .isWithin(corner.at().x(), corner.at().z(), 2 * REACH_TEXELS)
                                ? EDGE_POINTS
                                : 0)
                        - corner.at().distance(centre) / texelsPerPoint))
                .or(() -> buildings.stream()
                        .flatMap(building -> building.doorstep(0).stream())
                        .min(Comparator.comparingDouble(centre::distance))
                        .map(door -> new Place(Place.Kind.NAME, "the centre", door)))
                .orElse(new Place(Place.Kind.NAME, "the centre", centre));
    }

    /** Those nearest the centre, and as many from all over, since a map's centre may be a wood or the sea. */
    private static Stream<Place> candidates(List<Place> corners, Spot centre, SpatialIndex<Building> index) {
        List<Place> built = corners.stream()
                .filter(corner -> !index.near(corner.at().within(REACH_TEXELS)).isEmpty())
                .sorted(Comparator.comparingDouble(corner -> corner.at().distance(centre)))
                .toList();
        int stride = 1 + built.size() / (4 * CANDIDATES);
        return IntStream.range(0, built.size())
                .filter(i -> i < CANDIDATES || i % stride == 0)
                .mapToObj(built::get);
    }

    /** Only the nearest view cuts towers down. */
    private static boolean isBehindTower(Spot corner, SpatialIndex<Building> index) {
        return index
                .near(new Envelope(
                        corner.x(), corner.x() + TOWER_REACH_TEXELS, corner.z(), corner.z() + TOWER_REACH_TEXELS))
                .stream()
                .anyMatch(building -> {
                    Envelope box = building.footprint().envelope();
                    box.translate(-corner.x(), -corner.z());
                    boolean inLine = box.getMinX() - box.getMaxY() < REACH_TEXELS
                            && box.getMinY() - box.getMaxX() < REACH_TEXELS;
                    return inLine
                            && building.heightPx() > 2 * LOW_PX
                            && building.heightPx() > (box.getMinX() + box.getMinY()) / 2;
                });
    }

    /** The home view faces the corner to the north-west, and anything tall on the others hides it. */
    private static int liveliness(Spot corner, SpatialIndex<Building> index) {
        int score = 0;
        for (Building building : index.near(
                new Envelope(corner.x() - REACH_TEXELS, corner.x(), corner.z() - REACH_TEXELS, corner.z()))) {
            score += building.shops().isEmpty() ? 1 : 4;
        }
        long tall = index.near(new Envelope(corner.toCoordinate()), REACH_TEXELS).stream()
                .filter(building -> building.heightPx() > LOW_PX)
                .count();
        int neighbours = index.near(corner.within(2 * REACH_TEXELS)).size();
        return Math.min(12, score) + Math.min(10, neighbours / 3) - 2 * (int) Math.min(3, tall);
    }
}
