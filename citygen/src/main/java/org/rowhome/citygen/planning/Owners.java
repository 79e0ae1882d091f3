package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.SpatialIndex;

/** Gives each item to exactly one area. */
final class Owners {
    private Owners() {}

    /** Items by the index of the area that holds their middle or, if none does, that is nearest. */
    static <T> Map<Integer, List<T>> group(List<T> items, Function<T, Geometry> geometry, List<Polygon> areas) {
        if (areas.size() == 1) {
            return Map.of(0, items);
        }
        List<Integer> all = IntStream.range(0, areas.size()).boxed().toList();
        SpatialIndex<Integer> index = new SpatialIndex<>(all, i -> areas.get(i).getEnvelopeInternal());
        Map<Integer, List<T>> groups = new HashMap<>();
        for (T item : items) {
            Geometry shape = geometry.apply(item);
            Coordinate middle = shape.getInteriorPoint().getCoordinate();
            List<Integer> near = index.near(shape.getEnvelopeInternal());
            int owner = near.stream()
                    .filter(i -> SimplePointInAreaLocator.isContained(middle, areas.get(i)))
                    .findFirst()
                    .orElseGet(() -> Collections.min(
                            near.isEmpty() ? all : near,
                            Comparator.comparingDouble(i -> areas.get(i).distance(shape))));
            groups.computeIfAbsent(owner, unused -> new ArrayList<>()).add(item);
        }
        return groups;
    }
}
