package org.rowhome.citygen.planning;

import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineString;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;

/** Finds the bearing of the street grid. */
final class GridAngle {
    private static final int BINS_PER_DEGREE = 10;
    private static final int BINS = 90 * BINS_PER_DEGREE;
    private static final int WINDOW_BINS = 15;

    private GridAngle() {}

    /** Degrees clockwise from north, from -45 to 45, rounded to a tenth so that small edits leave it alone. */
    static double of(CityMap map) {
        double[] lengthByBearing = new double[BINS];
        map.ways().stream().filter(way -> way.kind().isStreet()).forEach(way -> add(way.line(), lengthByBearing));
        for (MapBuilding building : map.buildings()) {
            Overlay.polygons(building.footprint()).forEach(polygon -> add(polygon.getExteriorRing(), lengthByBearing));
        }
        int best = 0;
        double bestScore = 0;
        for (int bin = 0; bin < BINS; bin++) {
            double score = 0;
            for (int offset = -WINDOW_BINS; offset <= WINDOW_BINS; offset++) {
                score += lengthByBearing[Math.floorMod(bin + offset, BINS)] * (WINDOW_BINS + 1 - Math.abs(offset));
            }
            if (score > bestScore) {
                best = bin;
                bestScore = score;
            }
        }
        return (best > BINS / 2 ? best - BINS : best) / (double) BINS_PER_DEGREE;
    }

    private static void add(LineString line, double[] lengthByBearing) {
        Coordinate[] points = line.getCoordinates();
        for (int i = 1; i < points.length; i++) {
            double degrees = Math.toDegrees(Math.atan2(points[i].x - points[i - 1].x, points[i].y - points[i - 1].y));
            lengthByBearing[Math.floorMod(Math.round(degrees * BINS_PER_DEGREE), BINS)] +=
                    points[i].distance(points[i - 1]);
        }
    }
}
