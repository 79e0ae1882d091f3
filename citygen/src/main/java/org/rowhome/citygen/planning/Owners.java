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
    private static final int FIRST_REACH_TEXELS = 1024;

    private Owners() {}

    /** Items by the index of the area that holds their middle or, if none does, that is nearest. */
    static <T> Map<Integer, List<T>> group(List<T> items, Function<T, Geometry> geometry, List<Polygon> areas) {
        if (areas.size() == 1) {
            return Map.of(0, items);
        }
        List<Integer> all = IntStream.range(0, areas.size()).boxed().toList();
        SpatialIndex<Integer> index = new SpatialIndex<>(all, i -> areas.get(i).getEnvelopeInternal());
        int[] owners = items.parallelStream()
                .mapToInt(item -> ownerOf(geometry.apply(item), areas, index))
                .toArray();
        Map<Integer, List<T>> groups = new HashMap<>();
        for (int i = 0; i < owners.length; i++) {
            groups.computeIfAbsent(owners[i], _ -> new ArrayList<>()).add(items.get(i));
        }
        return Collections.unmodifiableMap(groups);
    }

    private static int ownerOf(Geometry shape, List<Polygon> areas, SpatialIndex<Integer> index) {
        Coordinate middle = shape.getInteriorPoint().getCoordinate();
        List<Integer> near = index.near(shape.getEnvelopeInternal());
        for (int i : near) {
            if (SimplePointInAreaLocator.isContained(middle, areas.get(i))) {
                return i;
            }
        }
        // The search widens by steps, since measuring to every area would cost a large city its square.
        for (double reach = FIRST_REACH_TEXELS; near.isEmpty() && Double.isFinite(reach); reach *= 2) {
            near = index.near(shape.getEnvelopeInternal(), reach);
        }
        return Collections.min(
                near, Comparator.comparingDouble(i -> areas.get(i).distance(shape)));
    }
}
