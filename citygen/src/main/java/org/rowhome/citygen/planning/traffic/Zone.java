package org.rowhome.citygen.planning.traffic;

import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;

/** All the ground that a car can cover during the tick for which it is at one station. A large city has millions, so they are small. */
@SuppressWarnings("ArrayRecordComponent") // Zones are never compared.
record Zone(float[] discs, Band band, int minX, int minZ, int maxX, int maxZ, int heightPx) {
    /** A car is taken as a row of discs; its first and last are this far from its middle. */
    private static final int DISC_REACH_TEXELS = 26;

    private static final int DISC_SPACING_TEXELS = 20;
    static final double APART_TEXELS = 35;
    private static final int OVERPASS_PX = 45;

    /** A quick test of whether a disc can touch a zone, which rules out the lanes beside it: a box along its chord. */
    record Band(float x, float z, float alongX, float alongZ, float halfLength, float halfWidth) {
        /** {@code last} is the index of the disc at the chord's far end. */
        static Band round(float[] discs, int last) {
            float x = (discs[0] + discs[last]) / 2;
            float z = (discs[1] + discs[last + 1]) / 2;
            float half = (float) Math.sqrt((x - discs[0]) * (x - discs[0]) + (z - discs[1]) * (z - discs[1]));
            float alongX = half == 0 ? 1 : (x - discs[0]) / half;
            float alongZ = half == 0 ? 0 : (z - discs[1]) / half;
            double length = 0;
            double width = 0;
            for (int i = 0; i < discs.length; i += 2) {
                length = Math.max(length, Math.abs((double) (discs[i] - x) * alongX + (discs[i + 1] - z) * alongZ));
                width = Math.max(width, Math.abs((double) (discs[i] - x) * alongZ - (discs[i + 1] - z) * alongX));
            }
            return new Band(x, z, alongX, alongZ, (float) (length + APART_TEXELS), (float) (width + APART_TEXELS));
        }

        boolean contains(double atX, double atZ) {
            return Math.abs((atX - x) * alongZ - (atZ - z) * alongX) <= halfWidth
                    && Math.abs((atX - x) * alongX + (atZ - z) * alongZ) <= halfLength;
        }
    }

    static Zone of(Course course, int index) {
        List<Course.Station> stations = course.stations;
        double along = stations.get(index).along;
        double from = (along + stations.get(Math.max(0, index - 1)).along) / 2 - DISC_REACH_TEXELS;
        double to = (along + stations.get(Math.min(stations.size() - 1, index + 1)).along) / 2 + DISC_REACH_TEXELS;
        int gaps = (int) Math.ceil((to - from) / DISC_SPACING_TEXELS);
        int aside = 0;
        for (int i = Math.max(0, index - 1); i <= Math.min(stations.size() - 1, index + 1); i++) {
            aside = Math.abs(stations.get(i).bikeLaneTexels) > Math.abs(aside) ? stations.get(i).bikeLaneTexels : aside;
        }
        // A cyclist is narrow, so a second row a little short of the bike lane covers it.
        int count = (gaps + 1) * (aside == 0 ? 1 : 2);
        float[] discs = new float[2 * count];
        Envelope bounds = new Envelope();
        for (int i = 0; i < count; i++) {
            Coordinate at =
                    course.line.exact(from + (to - from) * (i % (gaps + 1)) / gaps, i > gaps ? aside * 0.75 : 0);
            discs[2 * i] = (float) at.x;
            discs[2 * i + 1] = (float) at.y;
            bounds.expandToInclude(at);
        }
        bounds.expandBy(APART_TEXELS / 2);
        Box box = Box.of(bounds, 0, 0);
        return new Zone(
                discs,
                Band.round(discs, 2 * gaps),
                box.minX(),
                box.minZ(),
                box.maxX(),
                box.maxZ(),
                stations.get(index).heightPx);
    }

    boolean touches(Envelope area) {
        return minX <= area.getMaxX() && maxX >= area.getMinX() && minZ <= area.getMaxY() && maxZ >= area.getMinY();
    }

    boolean meets(Zone other) {
        if (minX > other.maxX
                || maxX < other.minX
                || minZ > other.maxZ
                || maxZ < other.minZ
                || Math.abs(heightPx - other.heightPx) > OVERPASS_PX) {
            return false;
        }
        for (int i = 0; i < discs.length; i += 2) {
            boolean near = other.band.contains(discs[i], discs[i + 1]);
            for (int j = 0; near && j < other.discs.length; j += 2) {
                double dx = discs[i] - other.discs[j];
                double dz = discs[i + 1] - other.discs[j + 1];
                if (dx * dx + dz * dz < APART_TEXELS * APART_TEXELS) {
                    return true;
                }
            }
        }
        return false;
    }
}
