package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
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
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        for (int i = 0; i < xz.length; i += 2) {
            left = Math.min(left, xz[i]);
            top = Math.min(top, xz[i + 1]);
            right = Math.max(right, xz[i]);
            bottom = Math.max(bottom, xz[i + 1]);
        }
        minX = left;
        minZ = top;
        maxX = right;
        maxZ = bottom;
    }

    public static Polyline of(Coordinate... coordinates) {
        int[] xz = new int[coordinates.length * 2];
        int length = 0;
        for (Coordinate coordinate : coordinates) {
            xz[length] = Spot.rounded(coordinate.x);
            xz[length + 1] = Spot.rounded(coordinate.y);
            if (length == 0 || xz[length] != xz[length - 2] || xz[length + 1] != xz[length - 1]) {
                length += 2;
            }
        }
        return new Polyline(length == xz.length ? xz : Arrays.copyOf(xz, length));
    }

    @JsonValue
    int[] packed() {
        return xz;
    }

    public int size() {
        return xz.length >> 1;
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
        Spot from = spot(0);
        for (int i = 2; i < xz.length; i += 2) {
            Spot to = new Spot(xz[i], xz[i + 1]);
            edges.add(new Edge(from, to));
            from = to;
        }
        return edges;
    }

    public Envelope envelope() {
        return xz.length == 0 ? new Envelope() : new Envelope(minX, maxX, minZ, maxZ);
    }

    boolean mayMeet(Envelope area) {
        return minX <= area.getMaxX() && maxX >= area.getMinX() && minZ <= area.getMaxY() && maxZ >= area.getMinY();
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
        for (int end = nextAcross(0, z); end < xz.length; end = nextAcross(end, z)) {
            inside ^= x < crossing(end, z);
        }
        return inside;
    }

    /** Adds each X at which it crosses a line along X. */
    void addCrossings(double z, DoubleArrayList into) {
        for (int end = nextAcross(0, z); end < xz.length; end = nextAcross(end, z)) {
            into.add(crossing(end, z));
        }
    }

    /** From one index of the array, that of the next vertex on the other side of a line along X; or else the length. */
    private int nextAcross(int from, double z) {
        int[] at = xz;
        int row = (int) z > z ? (int) z - 1 : (int) z;
        int i = from + 3;
        if (at[from + 1] > row) {
            while (i < at.length && at[i] > row) {
                i += 2;
            }
        } else {
            while (i < at.length && at[i] <= row) {
                i += 2;
            }
        }
        return i - 1;
    }

    private double crossing(int end, double z) {
        return xz[end - 2] + (z - xz[end - 1]) / (xz[end + 1] - xz[end - 1]) * (xz[end] - xz[end - 2]);
    }

    /** How far a ray with a unit direction goes before it meets it; infinite if it does not. */
    public double distanceAlong(double x, double z, double directionX, double directionZ) {
        double nearest = Double.POSITIVE_INFINITY;
        double aside = (xz[0] - x) * directionZ - (xz[1] - z) * directionX;
        for (int i = 2; i < xz.length; i += 2) {
            double before = aside;
            aside = (xz[i] - x) * directionZ - (xz[i + 1] - z) * directionX;
            if (before * aside <= 0 && before != aside) {
                // By a share of the stretch, so that one in line with the ray is not met at a place outside it.
                double share = before / (before - aside);
                double distance = (xz[i - 2] + share * (xz[i] - xz[i - 2]) - x) * directionX
                        + (xz[i - 1] + share * (xz[i + 1] - xz[i - 1]) - z) * directionZ;
                nearest = distance >= 0 && distance < nearest ? distance : nearest;
            }
        }
        return nearest;
    }

    /** This ring without the vertices at which it runs straight on. */
    Polyline corners() {
        int count = size() - 1;
        int[] kept = new int[xz.length];
        int length = 0;
        for (int i = 0; i < count; i++) {
            int before = i == 0 ? count - 1 : i - 1;
            if (side(x(before), z(before), x(i), z(i), x(i + 1), z(i + 1)) != 0) {
                kept[length++] = x(i);
                kept[length++] = z(i);
            }
        }
        kept[length] = kept[0];
        kept[length + 1] = kept[1];
        return length + 2 == xz.length ? this : new Polyline(Arrays.copyOf(kept, length + 2));
    }

    public Coordinate[] coordinates() {
        Coordinate[] coordinates = new Coordinate[size()];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = new Coordinate(x(i), z(i));
        }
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
