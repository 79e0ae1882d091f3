package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineString;

/** Whole-texel positions, none the same as the one before. A ring repeats its first at the end. */
public final class Polyline {
    private final int[] xz;
    private final int minX;
    private final int minZ;
    private final int maxX;
    private final int maxZ;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Polyline(int[] xz) {
        this.xz = xz;
        int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE};
        int[] high = {Integer.MIN_VALUE, Integer.MIN_VALUE};
        for (int i = 0; i < xz.length; i++) {
            low[i & 1] = Math.min(low[i & 1], xz[i]);
            high[i & 1] = Math.max(high[i & 1], xz[i]);
        }
        minX = low[0];
        minZ = low[1];
        maxX = high[0];
        maxZ = high[1];
    }

    public static Polyline of(Coordinate... coordinates) {
        IntArrayList xz = new IntArrayList(coordinates.length * 2);
        for (Coordinate coordinate : coordinates) {
            Spot spot = Spot.nearest(coordinate);
            if (xz.isEmpty() || spot.x() != xz.peekInt(1) || spot.z() != xz.peekInt(0)) {
                xz.add(spot.x());
                xz.add(spot.z());
            }
        }
        return new Polyline(xz.toIntArray());
    }

    @JsonValue
    int[] packed() {
        return xz;
    }

    public int size() {
        return xz.length / 2;
    }

    public int x(int index) {
        return xz[index * 2];
    }

    public int z(int index) {
        return xz[index * 2 + 1];
    }

    public Spot spot(int index) {
        return new Spot(x(index), z(index));
    }

    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>(size());
        for (int i = 1; i < size(); i++) {
            edges.add(new Edge(spot(i - 1), spot(i)));
        }
        return edges;
    }

    public Envelope envelope() {
        return xz.length == 0 ? new Envelope() : new Envelope(minX, maxX, minZ, maxZ);
    }

    /** From one vertex to a later one, both included. */
    public Polyline between(int first, int last) {
        return new Polyline(Arrays.copyOfRange(xz, 2 * first, 2 * last + 2));
    }

    /** Whether it passes closer to a position than some texels. */
    public boolean isWithin(double x, double z, double texels) {
        if (x + texels < minX || x - texels > maxX || z + texels < minZ || z - texels > maxZ) {
            return false;
        }
        for (int i = 2; i < xz.length; i += 2) {
            double toX = x - xz[i - 2];
            double toZ = z - xz[i - 1];
            double alongX = xz[i] - xz[i - 2];
            double alongZ = xz[i + 1] - xz[i - 1];
            boolean aside = (toX > texels && toX - alongX > texels) || (toX < -texels && toX - alongX < -texels);
            if (!aside) {
                double share = (toX * alongX + toZ * alongZ) / (alongX * alongX + alongZ * alongZ);
                share = share < 0 ? 0 : share > 1 ? 1 : share;
                double offX = toX - share * alongX;
                double offZ = toZ - share * alongZ;
                if (offX * offX + offZ * offZ < texels * texels) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether it touches or crosses another. The answer is exact. */
    public boolean meets(Polyline other) {
        if (other.minX > maxX || other.maxX < minX || other.minZ > maxZ || other.maxZ < minZ) {
            return false;
        }
        if (other.xz.length > xz.length) {
            return other.meets(this);
        }
        for (int i = 2; i < xz.length; i += 2) {
            if (!isAside(i, other.minX, other.minZ, other.maxX, other.maxZ)
                    && other.meets(xz[i - 2], xz[i - 1], xz[i], xz[i + 1])) {
                return true;
            }
        }
        return false;
    }

    private boolean meets(int x0, int z0, int x1, int z1) {
        int left = Math.min(x0, x1);
        int top = Math.min(z0, z1);
        int right = Math.max(x0, x1);
        int bottom = Math.max(z0, z1);
        for (int i = 2; i < xz.length; i += 2) {
            if (!isAside(i, left, top, right, bottom)
                    && side(x0, z0, x1, z1, xz[i - 2], xz[i - 1]) * side(x0, z0, x1, z1, xz[i], xz[i + 1]) <= 0
                    && side(xz[i - 2], xz[i - 1], xz[i], xz[i + 1], x0, z0)
                                    * side(xz[i - 2], xz[i - 1], xz[i], xz[i + 1], x1, z1)
                            <= 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether the stretch that ends at an index of the array lies wholly to one side of a box. */
    private boolean isAside(int end, int left, int top, int right, int bottom) {
        return (xz[end] < left && xz[end - 2] < left)
                || (xz[end] > right && xz[end - 2] > right)
                || (xz[end + 1] < top && xz[end - 1] < top)
                || (xz[end + 1] > bottom && xz[end - 1] > bottom);
    }

    private static int side(long x0, long z0, long x1, long z1, long x, long z) {
        return Long.signum((x1 - x0) * (z - z0) - (z1 - z0) * (x - x0));
    }

    /** Whether this ring goes round a position. */
    boolean surrounds(double x, double z) {
        if (x < minX || x > maxX || z < minZ || z > maxZ) {
            return false;
        }
        boolean inside = false;
        for (int i = 2; i < xz.length; i += 2) {
            double z0 = xz[i - 1];
            double z1 = xz[i + 1];
            if ((z0 > z) != (z1 > z) && x < xz[i - 2] + (z - z0) / (z1 - z0) * (xz[i] - xz[i - 2])) {
                inside = !inside;
            }
        }
        return inside;
    }

    public Coordinate[] coordinates() {
        Coordinate[] coordinates = new Coordinate[size()];
        Arrays.setAll(coordinates, i -> new Coordinate(x(i), z(i)));
        return coordinates;
    }

    public LineString toLineString() {
        return Overlay.FACTORY.createLineString(coordinates());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polyline line && Arrays.equals(xz, line.xz);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(xz);
    }

    @Override
    public String toString() {
        return Arrays.toString(xz);
    }
}
