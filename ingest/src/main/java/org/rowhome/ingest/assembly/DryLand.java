package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapWay;

/** A sample of places that are surely dry, which tells the land side of a shore from the water side. */
final class DryLand {
    private static final int MAX_SAMPLES = 4000;

    /** Houseboats and piers are fewer than this, or sparse. */
    private static final int FEW = 10;

    private static final double SPARSE = 0.08;

    private final List<Coordinate> samples = new ArrayList<>();
    private final double frameArea;

    DryLand(List<MapBuilding> buildings, List<MapWay> ways, MapFrame frame) {
        frameArea = frame.polygon().getArea();
        int stride = 1 + (buildings.size() + ways.size()) / MAX_SAMPLES;
        for (int i = 0; i < buildings.size(); i += stride) {
            samples.add(buildings.get(i).footprint().getCoordinate());
        }
        for (int i = 0; i < ways.size(); i += stride) {
            MapWay way = ways.get(i);
            if (way.kind().isStreet() && way.level() == MapWay.Level.GROUND) {
                samples.add(way.line().getCoordinateN(way.line().getNumPoints() / 2));
            }
        }
    }

    int countIn(Geometry area) {
        if (area.isEmpty()) {
            return 0;
        }
        Envelope extent = area.getEnvelopeInternal();
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(area);
        return (int) samples.stream()
                .filter(at -> extent.contains(at) && locator.locate(at) == Location.INTERIOR)
                .count();
    }

    /** Whether too much is built on it for it to be water. */
    boolean isTown(Geometry area) {
        int count = countIn(area);
        return count > FEW && count / area.getArea() > SPARSE * samples.size() / frameArea;
    }
}
