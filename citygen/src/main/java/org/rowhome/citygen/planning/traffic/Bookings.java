package org.rowhome.citygen.planning.traffic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.SpatialIndex;

/** Who holds which ground at which ticks. */
final class Bookings {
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

    /** For each route, the number of its first zone among all the zones; then their count. */
    private final int[] firsts;
    /** For each zone, the zones of other routes that share ground with it. */
    private final int[][] rivals;

    private final int[] held;

    /** Takes each route's zones. */
    Bookings(List<List<Zone>> routes) {
        firsts = new int[routes.size() + 1];
        for (int route = 0; route < routes.size(); route++) {
            firsts[route + 1] = firsts[route] + routes.get(route).size();
        }
        List<Zone> zones = routes.stream().flatMap(List::stream).toList();
        SpatialIndex<Integer> index = new SpatialIndex<>(
                IntStream.range(0, zones.size()).boxed().toList(),
                zone -> zones.get(zone).bounds());
        held = new int[zones.size()];
        rivals = new int[zones.size()][];
        IntStream.range(0, routes.size()).parallel().forEach(route -> {
            for (int zone = firsts[route]; zone < firsts[route + 1]; zone++) {
                IntArrayList found = new IntArrayList();
                for (int other : index.near(zones.get(zone).bounds())) {
                    if ((other < firsts[route] || other >= firsts[route + 1])
                            && zones.get(zone).meets(zones.get(other))) {
                        found.add(other);
                    }
                }
                rivals[zone] = found.toIntArray();
            }
        });
    }

    /** For each station of a route, the ticks at which other routes hold some of its ground. */
    int[] taken(int route) {
        int[] ticks = new int[firsts[route + 1] - firsts[route]];
        for (int station = 0; station < ticks.length; station++) {
            for (int rival : rivals[firsts[route] + station]) {
                ticks[station] |= held[rival];
            }
        }
        return ticks;
    }

    void book(int route, int[] ticks) {
        System.arraycopy(ticks, 0, held, firsts[route], ticks.length);
    }
}
