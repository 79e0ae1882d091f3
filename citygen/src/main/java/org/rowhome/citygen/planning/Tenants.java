package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.ingest.feature.MapPoint;

/** Gives each mapped shop, entrance and address to the footprint that it lies in or against. */
final class Tenants {
    private static final int REACH_TEXELS = Grid.texels(3);

    private Tenants() {}

    static List<Footprint> moveIn(List<Footprint> footprints, List<MapPoint> points, AffineTransformation toPlan) {
        SpatialIndex<Footprint> index = new SpatialIndex<>(footprints, Footprint::envelope);
        Map<Long, List<MapPoint>> byFootprint = new HashMap<>();
        for (MapPoint point : points) {
            if (point.shop() != null || point.address() != null || point.kind() == MapPoint.Kind.ENTRANCE) {
                Coordinate at = toPlan.transform(point.position(), new Coordinate());
                Footprint home = null;
                double nearest = REACH_TEXELS;
                for (Footprint footprint : index.near(new Envelope(at), REACH_TEXELS)) {
                    double distance = distance(footprint.shape(), at);
                    if (distance < nearest && footprint.standsOnGround()) {
                        home = footprint;
                        nearest = distance;
                    }
                }
                if (home != null) {
                    byFootprint
                            .computeIfAbsent(home.id(), _ -> new ArrayList<>())
                            .add(new MapPoint(
                                    point.id(), at, point.kind(), point.name(), point.address(), point.shop()));
                }
            }
        }
        return footprints.stream()
                .map(old -> new Footprint(
                        old.id(),
                        old.facts(),
                        old.shape(),
                        old.polygon(),
                        byFootprint.getOrDefault(old.id(), List.of())))
                .toList();
    }

    private static double distance(Shape shape, Coordinate at) {
        return shape.contains(at.x, at.y)
                ? 0
                : Distance.pointToSegmentString(at, shape.rings().getFirst().coordinates());
    }
}
