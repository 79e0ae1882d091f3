package org.rowhome.ingest.osm;

import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;

/** A position packed into a long, at OpenStreetMap's own precision, so that every format gives the same numbers. */
public final class Positions {
    /** Stands for a node that the data lacks. */
    public static final long MISSING = Long.MIN_VALUE;

    private static final double UNITS_PER_DEGREE = 1e7;

    private Positions() {}

    /** {@link #MISSING} for a position that is not on the earth. */
    static long of(double lat, double lon) {
        return Math.abs(lat) <= 90 && Math.abs(lon) <= 180
                ? (Math.round(lat * UNITS_PER_DEGREE) << 32) | (Math.round(lon * UNITS_PER_DEGREE) & 0xFFFFFFFFL)
                : MISSING;
    }

    public static double lat(long position) {
        return (position >> 32) / UNITS_PER_DEGREE;
    }

    public static double lon(long position) {
        return (int) position / UNITS_PER_DEGREE;
    }

    public static LatLon latLon(long position) {
        return new LatLon(lat(position), lon(position));
    }

    static GeoBox box(double west, double south, double east, double north) {
        long low = of(south, west);
        long high = of(north, east);
        return low == MISSING || high == MISSING
                ? new GeoBox(0, 0, 0, 0)
                : new GeoBox(lon(low), lat(low), lon(high), lat(high));
    }
}
