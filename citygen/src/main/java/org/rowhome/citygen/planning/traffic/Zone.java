package org.rowhome.citygen.planning.traffic;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Segments;

/**
 * All the ground that a car can cover during the tick for which it is at one station. A large city has millions, so they are small.
 *
 * @param pieces the straight pieces of its middle lines; each is its middle, and half its run along X and Z
 */
@SuppressWarnings("ArrayRecordComponent") // Zones are never compared.
record Zone(float[] pieces, int minX, int minZ, int maxX, int maxZ, int heightPx) {
    static final double APART_TEXELS = 35;

    /** A car is taken as a thick line that reaches this far from its middle. */
    private static final int REACH_TEXELS = 26;

    private static final int OVERPASS_PX = 45;
    private static final int PIECE_NUMBERS = 4;

    static Zone of(Course course, int index) {
        List<Course.Station> stations = course.stations;
        Course.Station before = stations.get(Math.max(0, index - 1));
        Course.Station station = stations.get(index);
        Course.Station after = stations.get(Math.min(stations.size() - 1, index + 1));
        double[] corners = course.line.stations(
                (before.along + station.along) / 2 - REACH_TEXELS, (station.along + after.along) / 2 + REACH_TEXELS);
        int aside = farther(farther(before.bikeLaneTexels, station.bikeLaneTexels), after.bikeLaneTexels);
        int lines = aside == 0 ? 1 : 2;
        float[] pieces = new float[PIECE_NUMBERS * lines * (corners.length - 1)];
        Envelope bounds = new Envelope();
        for (int line = 0, at = 0; line < lines; line++) {
            // A cyclist is narrow, so a second line a little short of the bike lane covers it.
            double right = line * aside * 0.75;
            Coordinate from = course.line.exact(corners[0], right);
            bounds.expandToInclude(from);
            for (int i = 1; i < corners.length; i++) {
                Coordinate to = course.line.exact(corners[i], right);
                pieces[at++] = (float) (from.x + to.x) / 2;
                pieces[at++] = (float) (from.y + to.y) / 2;
                pieces[at++] = (float) (to.x - from.x) / 2;
                pieces[at++] = (float) (to.y - from.y) / 2;
                bounds.expandToInclude(to);
                from = to;
            }
        }
        bounds.expandBy(APART_TEXELS / 2);
        Box box = Box.of(bounds, 0, 0);
        return new Zone(pieces, box.minX(), box.minZ(), box.maxX(), box.maxZ(), station.heightPx);
    }

    private static int farther(int offset, int other) {
        return Math.abs(other) > Math.abs(offset) ? other : offset;
    }

    boolean touches(Envelope area) {
        return minX <= area.getMaxX() && maxX >= area.getMinX() && minZ <= area.getMaxY() && maxZ >= area.getMinY();
    }

    boolean meets(Zone other) {
        return minX <= other.maxX
                && maxX >= other.minX
                && minZ <= other.maxZ
                && maxZ >= other.minZ
                && Math.abs(heightPx - other.heightPx) <= OVERPASS_PX
                && touch(pieces, other.pieces);
    }

    private static boolean touch(float[] a, float[] b) {
        for (int i = 0; i < a.length; i += PIECE_NUMBERS) {
            for (int j = 0; j < b.length; j += PIECE_NUMBERS) {
                if (Segments.touch(
                        a[i] - b[j], a[i + 1] - b[j + 1], a[i + 2], a[i + 3], b[j + 2], b[j + 3], APART_TEXELS)) {
                    return true;
                }
            }
        }
        return false;
    }
}
