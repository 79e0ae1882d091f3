package org.rowhome.citygen.planning.traffic;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.SpatialIndex;

/** Who holds which ground at which ticks. */
final class Bookings {
    private static final int STRETCH_ZONES = 8;
    private static final int JAM_ZONES = 3;

    /** Some zones that follow each other, from number {@code first}. An index of single zones would take several times as long. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Stretch(int route, int first, Zone[] zones, Envelope bounds) {
        static Stretch of(int route, int first, List<Zone> zones) {
            Envelope bounds = new Envelope();
            for (Zone zone : zones) {
                bounds.expandToInclude(zone.minX(), zone.minZ());
                bounds.expandToInclude(zone.maxX(), zone.maxZ());
            }
            return new Stretch(route, first, zones.toArray(Zone[]::new), bounds);
        }

        /** Of those with a number below {@code end}. */
        void addMeeting(Zone zone, int end, IntArrayList numbers) {
            if (zone.touches(bounds)) {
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
