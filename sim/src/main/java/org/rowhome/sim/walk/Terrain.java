package org.rowhome.sim.walk;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;

/** Moves a body through a city, in at its doors and up and down its stairs. It keeps only what is near. */
public final class Terrain {
    private static final double MAX_STRIDE_TEXELS = 1.5;
    private static final int DOORSTEP_TEXELS = 4;
    private static final int HIGHEST_STEP_PX = 16;
    private static final int NEARBY_TEXELS = 10;
    private static final int SQUARE_TEXELS = Outdoors.REACH_TEXELS;

    private record Storey(Indoors place, int number) {}

    private record Nearby(List<Barrier> all, double x, double z, List<Barrier> barriers) {}

    private final City city;
    private final Map<Long, List<Interior>> interiors = recent(256);
    private final Map<Long, Fixtures> fixtures = recent(32);
    private final LoadingCache<Spot, Outdoors> squares;
    private final LoadingCache<Storey, List<Barrier>> storeys = Caffeine.newBuilder()
            .maximumSize(8)
            .executor(Runnable::run)
            .build(storey -> Barriers.indoors(storey.place(), storey.number()));

    private Nearby nearby = new Nearby(List.of(), 0, 0, List.of());

    public Terrain(City city) {
        this.city = city;
        squares = Caffeine.newBuilder()
                .maximumSize(256)
                .executor(Runnable::run)
                .build(middle -> new Outdoors(
                        city,
                        middle,
                        this::interiors,
                        block -> fixtures.computeIfAbsent(block.id(), _ -> Fixtures.of(city, block))));
    }

    /** One for each of its doors. */
    public List<Interior> interiors(Building building) {
        return interiors.computeIfAbsent(building.id(), _ -> Interior.behindEachDoor(building, city.dice(building)));
    }

    /** Works out the ground that a body will soon reach. Unlike the rest, it may be called on any thread. */
    public void prepare(Footing at) {
        for (int x = -2; x <= 2; x++) {
            for (int z = -2; z <= 2; z++) {
                around(at.x() + x * SQUARE_TEXELS, at.z() + z * SQUARE_TEXELS);
            }
        }
    }

    /** The nearest free ground in the open air, if there is any within some 60 metres. */
    public Optional<Footing> groundNear(Spot wanted) {
        for (int radius = 0; radius < Grid.texels(60); radius += 4 + radius / 8) {
            for (int i = 0; i < (radius == 0 ? 1 : 16); i++) {
                double x = wanted.x() + radius * StrictMath.cos(i * Math.PI / 8);
                double z = wanted.z() + radius * StrictMath.sin(i * Math.PI / 8);
                Outdoors around = around(x, z);
                double heightPx = around.underfoot(x, z, new Footing(x, 0, z, null));
                if (!Double.isNaN(heightPx)
                        && isClear(around.barriers, x, z)
                        && !around.isInBuilding(x, z)
                        && wayIn(around, x, z) == null) {
                    return Optional.of(new Footing(x, heightPx, z, null));
                }
            }
        }
        return Optional.empty();
    }

    /** Whether a body could stand there, on a storey of a place. */
    public boolean isFree(Footing at) {
        Indoors place = at.indoors();
        return place != null
                && place.outline().contains(at.x(), at.z())
                && isClear(storeys.get(new Storey(place, at.storey())), at.x(), at.z())
                && !Double.isNaN(underfoot(place, at.x(), at.z(), at.heightPx()));
    }

    /** The ground for something of a given radius that neither climbs stoops nor enters doors; NaN if it does not fit. */
    public double roadFor(double x, double z, Footing from, double radiusTexels) {
        Outdoors around = around(x, z);
        boolean fits = around.isAloft(from)
                || around.barriers.stream().allMatch(barrier -> barrier.gap(x, z) > radiusTexels - DOORSTEP_TEXELS);
        double heightPx = fits ? around.underfoot(x, z, from) : Double.NaN;
        return heightPx > from.heightPx() + 2 * Grid.CURB_PX ? Double.NaN : heightPx;
    }

    /** Goes as far as it can, sliding along what it meets. {@code others} are things that come and go, such as cars. */
    public Footing move(Footing from, double dx, double dz, List<Barrier> others) {
        int strides = (int) Math.ceil(Math.sqrt(dx * dx + dz * dz) / MAX_STRIDE_TEXELS);
        Footing at = from;
        for (int i = 0; i < strides; i++) {
            Footing next = stride(at, dx / strides, dz / strides, others);
            for (int side = -1; next == null && side <= 1; side += 2) {
                // An edge that is no barrier, such as a shore, is followed by bearing off to one side.
                next = stride(at, (dx - side * dz) / strides / 2, (dz + side * dx) / strides / 2, others);
            }
            at = next == null ? at : next;
        }
        return at;
    }

    private @Nullable Footing stride(Footing from, double dx, double dz, List<Barrier> others) {
        Indoors place = from.indoors();
        Outdoors around = around(from.x(), from.z());
        List<Barrier> all = place != null
                ? storeys.get(new Storey(place, from.storey()))
                : around.isAloft(from) ? List.of() : around.barriers;
        List<Barrier> barriers = withinReach(all, from);
        Coordinate at = new Coordinate(from.x() + dx, from.z() + dz);
        others.forEach(barrier -> barrier.push(at));
        // Someone deep inside a car comes out a stride at a time, so as not to be thrown through a wall.
        double share = Math.min(1, MAX_STRIDE_TEXELS / Math.hypot(at.x - from.x(), at.y - from.z()));
        at.x = from.x() + (at.x - from.x()) * share;
        at.y = from.z() + (at.y - from.z()) * share;
        for (int pass = 0; pass < 2; pass++) {
            barriers.forEach(barrier -> barrier.push(at));
        }
        if (!isClear(barriers, at.x, at.y) && isClear(barriers, from.x(), from.z())) {
            return null;
        }
        Indoors next = place == null
                ? (around.isAloft(from) ? null : wayIn(around, at.x, at.y))
                : hasLeft(place, from, at) ? null : place;
        double heightPx = next == null
                ? around.underfoot(at.x, at.y, from)
                : place == null && next instanceof Interior
                        ? next.storeys().lowestPx()
                        : underfoot(next, at.x, at.y, from.heightPx());
        return Double.isNaN(heightPx) || (next == null && heightPx > from.heightPx() + HIGHEST_STEP_PX)
                ? null
                : new Footing(at.x, heightPx, at.y, next);
    }

    /** A walk takes many strides among the same few barriers. */
    private List<Barrier> withinReach(List<Barrier> all, Footing at) {
        @SuppressWarnings("ReferenceEquality") // The lists are cached, and long.
        boolean same = nearby.all() == all;
        if (!same || Math.abs(at.x() - nearby.x()) > NEARBY_TEXELS || Math.abs(at.z() - nearby.z()) > NEARBY_TEXELS) {
            nearby = new Nearby(
                    all,
                    at.x(),
                    at.z(),
                    all.stream()
                            .filter(barrier ->
                                    barrier.mayBeWithin(NEARBY_TEXELS + 3 * MAX_STRIDE_TEXELS, at.x(), at.z()))
                            .toList());
        }
        return nearby.barriers();
    }

    private static @Nullable Indoors wayIn(Outdoors around, double x, double z) {
        Interior nearest = null;
        double least = Barriers.HALF_DOOR_TEXELS + DOORSTEP_TEXELS;
        for (Interior interior : around.doors) {
            if (Math.abs(interior.beforeDoor(x, z, Barriers.HALF_DOOR_TEXELS)) < DOORSTEP_TEXELS) {
                double distance = Math.hypot(
                        interior.threshold().x() - x, interior.threshold().z() - z);
                nearest = distance < least ? interior : nearest;
                least = Math.min(least, distance);
            }
        }
        if (nearest != null) {
            return nearest;
        }
        for (Station station : around.stations) {
            if (Station.STAIRS.contains(station.axes().u(x, z), station.axes().v(x, z))) {
                return station;
            }
        }
        return null;
    }

    private static boolean hasLeft(Indoors place, Footing from, Coordinate at) {
        if (place instanceof Interior interior) {
            return interior.beforeDoor(at.x, at.y, Barriers.HALF_DOOR_TEXELS) >= DOORSTEP_TEXELS
                    && !interior.outline().contains(at.x, at.y);
        }
        return from.storey() == 1 && place.axes().v(at.x, at.y) > Station.STAIRS.v1();
    }

    private static double underfoot(Indoors place, double x, double z, double fromPx) {
        return place.storeys().underfoot(place.axes().u(x, z), place.axes().v(x, z), fromPx);
    }

    private static boolean isClear(List<Barrier> barriers, double x, double z) {
        for (Barrier barrier : barriers) {
            if (barrier.gap(x, z) < -0.5) {
                return false;
            }
        }
        return true;
    }

    private static <T> Map<Long, T> recent(int count) {
        return Caffeine.newBuilder()
                .maximumSize(count)
                .executor(Runnable::run)
                .<Long, T>build()
                .asMap();
    }

    private Outdoors around(double x, double z) {
        return squares.get(new Spot(
                (int) Math.round(x / SQUARE_TEXELS) * SQUARE_TEXELS,
                (int) Math.round(z / SQUARE_TEXELS) * SQUARE_TEXELS));
    }
}
