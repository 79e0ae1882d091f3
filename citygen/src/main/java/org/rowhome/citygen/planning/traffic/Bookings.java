package org.rowhome.citygen.planning.traffic;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** Who holds which ground at which ticks. */
final class Bookings {
    private static final int CELL_BITS = 8;
    /** A car is taken as a row of discs; its first and last are this far from its middle. */
    private static final int DISC_REACH_TEXELS = 26;

    private static final int DISC_SPACING_TEXELS = 20;
    private static final double APART_TEXELS = 35;
    private static final int OVERPASS_PX = 45;

    /** All the ground that a car can cover during the tick for which it is at one station. */
    @SuppressWarnings("ArrayRecordComponent") // Zones are never compared.
    record Zone(double[] discs, Envelope bounds, int heightPx) {
        static Zone of(Course course, int index) {
            List<Course.Station> stations = course.stations;
            double along = stations.get(index).along;
            double from = (along + stations.get(Math.max(0, index - 1)).along) / 2 - DISC_REACH_TEXELS;
            double to = (along + stations.get(Math.min(stations.size() - 1, index + 1)).along) / 2 + DISC_REACH_TEXELS;
            int gaps = (int) Math.ceil((to - from) / DISC_SPACING_TEXELS);
            int aside = 0;
            for (int i = Math.max(0, index - 1); i <= Math.min(stations.size() - 1, index + 1); i++) {
                aside = Math.abs(stations.get(i).bikeLaneTexels) > Math.abs(aside)
                        ? stations.get(i).bikeLaneTexels
                        : aside;
            }
            // A cyclist is narrow, so a second row a little short of the bike lane covers it.
            int count = (gaps + 1) * (aside == 0 ? 1 : 2);
            double[] discs = new double[2 * count];
            Envelope bounds = new Envelope();
            for (int i = 0; i < count; i++) {
                Coordinate at =
                        course.line.exact(from + (to - from) * (i % (gaps + 1)) / gaps, i > gaps ? aside * 0.75 : 0);
                discs[2 * i] = at.x;
                discs[2 * i + 1] = at.y;
                bounds.expandToInclude(at);
            }
            bounds.expandBy(APART_TEXELS / 2);
            return new Zone(discs, bounds, stations.get(index).heightPx);
        }

        private boolean meets(Zone other) {
            if (!bounds.intersects(other.bounds) || Math.abs(heightPx - other.heightPx) > OVERPASS_PX) {
                return false;
            }
            for (int i = 0; i < discs.length; i += 2) {
                for (int j = 0; j < other.discs.length; j += 2) {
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

    private record Booking(Zone zone, int ticks) {}

    private final Long2ObjectOpenHashMap<List<Booking>> cells = new Long2ObjectOpenHashMap<>();

    /** The ticks at which some of a zone is held. */
    int taken(Zone zone) {
        int ticks = 0;
        for (List<Booking> cell : cellsUnder(zone)) {
            for (Booking booking : cell) {
                if ((booking.ticks() & ~ticks) != 0 && booking.zone().meets(zone)) {
                    ticks |= booking.ticks();
                }
            }
        }
        return ticks;
    }

    void book(Zone zone, int ticks) {
        Booking booking = new Booking(zone, ticks);
        cellsUnder(zone).forEach(cell -> cell.add(booking));
    }

    private List<List<Booking>> cellsUnder(Zone zone) {
        List<List<Booking>> under = new ArrayList<>(4);
        Envelope bounds = zone.bounds();
        for (long x = (long) bounds.getMinX() >> CELL_BITS; x <= (long) bounds.getMaxX() >> CELL_BITS; x++) {
            for (long z = (long) bounds.getMinY() >> CELL_BITS; z <= (long) bounds.getMaxY() >> CELL_BITS; z++) {
                under.add(cells.computeIfAbsent((x << 32) + z, (long unused) -> new ArrayList<>()));
            }
        }
        return under;
    }
}
