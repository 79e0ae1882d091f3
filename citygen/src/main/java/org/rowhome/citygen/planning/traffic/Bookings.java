package org.rowhome.citygen.planning.traffic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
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
    static final double APART_TEXELS = 35;
    private static final int OVERPASS_PX = 45;
    private static final int STRETCH_ZONES = 8;
    private static final int JAM_ZONES = 3;

    /** A quick test of whether a disc can touch a zone, which rules out the lanes beside it: a box along its chord. */
    private record Band(double x, double z, double alongX, double alongZ, double halfLength, double halfWidth) {
        /** {@code last} is the index of the disc at the chord's far end. */
        static Band round(double[] discs, int last) {
            double x = (discs[0] + discs[last]) / 2;
            double z = (discs[1] + discs[last + 1]) / 2;
            double half = Math.sqrt((x - discs[0]) * (x - discs[0]) + (z - discs[1]) * (z - discs[1]));
            double alongX = half == 0 ? 1 : (x - discs[0]) / half;
            double alongZ = half == 0 ? 0 : (z - discs[1]) / half;
            double length = 0;
            double width = 0;
            for (int i = 0; i < discs.length; i += 2) {
                length = Math.max(length, Math.abs((discs[i] - x) * alongX + (discs[i + 1] - z) * alongZ));
                width = Math.max(width, Math.abs((discs[i] - x) * alongZ - (discs[i + 1] - z) * alongX));
            }
            return new Band(x, z, alongX, alongZ, length + APART_TEXELS, width + APART_TEXELS);
        }

        boolean contains(double atX, double atZ) {
            return Math.abs((atX - x) * alongZ - (atZ - z) * alongX) <= halfWidth
                    && Math.abs((atX - x) * alongX + (atZ - z) * alongZ) <= halfLength;
        }
    }

    /** All the ground that a car can cover during the tick for which it is at one station. */
    @SuppressWarnings("ArrayRecordComponent") // Zones are never compared.
    record Zone(double[] discs, Envelope bounds, Band band, int heightPx) {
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
            return new Zone(discs, bounds, Band.round(discs, 2 * gaps), stations.get(index).heightPx);
        }

        private boolean meets(Zone other) {
            if (!bounds.intersects(other.bounds) || Math.abs(heightPx - other.heightPx) > OVERPASS_PX) {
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

    /** Some zones that follow each other, from number {@code first}. An index of single zones would take several times as long. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Stretch(int route, int first, Zone[] zones, Envelope bounds) {
        static Stretch of(int route, int first, List<Zone> zones) {
            Envelope bounds = new Envelope();
            zones.forEach(zone -> bounds.expandToInclude(zone.bounds()));
            return new Stretch(route, first, zones.toArray(Zone[]::new), bounds);
        }

        /** Of those with a number below {@code end}. */
        void addMeeting(Zone zone, int end, IntArrayList numbers) {
            if (bounds.intersects(zone.bounds())) {
                for (int i = 0; i < zones.length && first + i < end; i++) {
                    if (zone.meets(zones[i])) {
                        numbers.add(first + i);
                    }
                }
            }
        }
    }

    /** For each route, the number of its first zone among all the zones; then their count. */
    private final int[] firsts;
    /** For each zone, those that share ground with it: of other routes, and of its own round a hairpin. */
    private final int[][] rivals;

    private final int[] held;

    /** Takes each route's zones. */
    Bookings(List<List<Zone>> routes) {
        firsts = new int[routes.size() + 1];
        List<Stretch> stretches = new ArrayList<>();
        for (int route = 0; route < routes.size(); route++) {
            List<Zone> zones = routes.get(route);
            firsts[route + 1] = firsts[route] + zones.size();
            for (int i = 0; i < zones.size(); i += STRETCH_ZONES) {
                stretches.add(Stretch.of(
                        route, firsts[route] + i, zones.subList(i, Math.min(zones.size(), i + STRETCH_ZONES))));
            }
        }
        SpatialIndex<Stretch> index = new SpatialIndex<>(stretches, Stretch::bounds);
        held = new int[firsts[routes.size()]];
        int[][] earlier = new int[held.length][];
        stretches.parallelStream().forEach(stretch -> {
            Stretch[] near = index.near(stretch.bounds()).stream()
                    .filter(other -> other.first() <= stretch.first())
                    .toArray(Stretch[]::new);
            IntArrayList found = new IntArrayList();
            for (int i = 0; i < stretch.zones().length; i++) {
                for (Stretch other : near) {
                    other.addMeeting(
                            stretch.zones()[i],
                            stretch.first() + i - (other.route() == stretch.route() ? 1 : 0),
                            found);
                }
                earlier[stretch.first() + i] = found.toIntArray();
                found.clear();
            }
        });
        rivals = mutual(earlier);
    }

    /** Each pair of rivals is found once, from the later zone, and then listed for both. */
    private static int[][] mutual(int[][] earlier) {
        int[] later = new int[earlier.length];
        for (int[] zones : earlier) {
            for (int zone : zones) {
                later[zone]++;
            }
        }
        int[][] all = new int[earlier.length][];
        for (int zone = 0; zone < all.length; zone++) {
            all[zone] = Arrays.copyOf(earlier[zone], earlier[zone].length + later[zone]);
            for (int rival : earlier[zone]) {
                all[rival][all[rival].length - later[rival]--] = zone;
            }
        }
        return all;
    }

    /** The other routes whose cars are booked at a station, or just beyond it. */
    int[] holders(int route, int station) {
        return IntStream.range(
                        firsts[route] + station, Math.min(firsts[route + 1], firsts[route] + station + JAM_ZONES))
                .flatMap(zone -> IntStream.of(rivals[zone]))
                .filter(zone -> held[zone] != 0)
                .map(this::routeOf)
                .distinct()
                .toArray();
    }

    private int routeOf(int zone) {
        int found = Arrays.binarySearch(firsts, zone);
        return found >= 0 ? found : -found - 2;
    }

    /** For each station of a route, the ticks at which its rivals are held. */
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
