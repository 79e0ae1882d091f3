package org.rowhome.citygen.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;

/** Positions by distance along a line and to the right of it, in texels. Beyond its ends it runs straight on. */
public final class Route {
    /** Keeps a hairpin's mitre from shooting off. */
    private static final double MIN_MITRE_DIVISOR = 0.6;

    private final Polyline line;
    private final List<Integer> heightsPx;
    private final double[] distances;

    public Route(Polyline line) {
        this(line, List.of());
    }

    /** {@code heightsPx} has one height for each vertex, or none. */
    public Route(Polyline line, List<Integer> heightsPx) {
        this.line = line;
        this.heightsPx = heightsPx;
        distances = new double[line.size()];
        for (int i = 1; i < distances.length; i++) {
            double dx = line.x(i) - line.x(i - 1);
            double dz = line.z(i) - line.z(i - 1);
            distances[i] = distances[i - 1] + Math.sqrt(dx * dx + dz * dz);
        }
    }

    public double length() {
        return distances[distances.length - 1];
    }

    public int vertices() {
        return distances.length;
    }

    public double distanceTo(int vertex) {
        return distances[vertex];
    }

    /** The straight stretch that a distance falls on. */
    public Edge edgeAt(double along) {
        int i = stretch(along);
        return new Edge(line.spot(i), line.spot(i + 1));
    }

    public Spot at(double along, double right) {
        return Spot.nearest(exact(along, right));
    }

    /** Not rounded to a texel. At a vertex it is the corner of the parallel line. */
    public Coordinate exact(double along, double right) {
        int i = stretch(along);
        double alongX = alongX(i);
        double alongZ = alongZ(i);
        double x = line.x(i) + alongX * (along - distances[i]);
        double z = line.z(i) + alongZ * (along - distances[i]);
        if (i > 0 && along == distances[i]) {
            double divisor = Math.max(MIN_MITRE_DIVISOR, 1 + alongX * alongX(i - 1) + alongZ * alongZ(i - 1));
            alongX = (alongX + alongX(i - 1)) / divisor;
            alongZ = (alongZ + alongZ(i - 1)) / divisor;
        }
        return new Coordinate(x - alongZ * right, z + alongX * right);
    }

    public double heightPx(double along) {
        if (heightsPx.isEmpty()) {
            return 0;
        }
        int i = stretch(along);
        double share = (along - distances[i]) / (distances[i + 1] - distances[i]);
        return heightsPx.get(i) + Math.clamp(share, 0, 1) * (heightsPx.get(i + 1) - heightsPx.get(i));
    }

    /** The line that keeps a distance to the right. */
    public Polyline parallel(double right) {
        Coordinate[] corners = new Coordinate[distances.length];
        Arrays.setAll(corners, i -> exact(distances[i], right));
        Polyline parallel = Polyline.of(corners);
        return parallel.size() > 1 ? parallel : line;
    }

    /** The part between two distances; it has a single vertex if they are less than a texel apart. */
    public Polyline part(double from, double to) {
        List<Coordinate> corners = new ArrayList<>();
        for (double along : stations(from, to)) {
            corners.add(exact(along, 0));
        }
        return Polyline.of(corners.toArray(Coordinate[]::new));
    }

    /** Two distances, with that of every vertex between them. */
    public double[] stations(double from, double to) {
        int first = stretch(from) + 1;
        int count = 0;
        while (first + count < distances.length - 1 && distances[first + count] < to) {
            count++;
        }
        double[] stations = new double[count + 2];
        stations[0] = from;
        System.arraycopy(distances, first, stations, 1, count);
        stations[count + 1] = to;
        return stations;
    }

    /** Searched by hand, since {@code Arrays.binarySearch} is slow on doubles without the optimising compiler. */
    private int stretch(double along) {
        int low = 0;
        int high = distances.length - 2;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (distances[middle] <= along) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    private double alongX(int stretch) {
        return (line.x(stretch + 1) - line.x(stretch)) / (distances[stretch + 1] - distances[stretch]);
    }

    private double alongZ(int stretch) {
        return (line.z(stretch + 1) - line.z(stretch)) / (distances[stretch + 1] - distances[stretch]);
    }
}
