package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;

/**
 * Puts nearly axis-aligned edges exactly on an axis, and every vertex on a whole texel.
 *
 * <p>An edge that runs nearly along X asks for its ends to share one Z, and the other way round. Requests are granted
 * straightest first, unless the vertices that would share a value lie too far apart. Vertices at one position move
 * together, so shared walls stay shared.
 */
public final class Straightener {
    private static final double MAX_SLOPE = 0.09;

    /** Half of it each way on both axes, and rounding, stay within a metre. */
    private static final double MAX_SPREAD_TEXELS = 21;

    private record Request(int from, int to, double slope) {}

    private Straightener() {}

    /** Moves the coordinates in place. */
    public static void straighten(List<Coordinate[]> lines) {
        Object2IntOpenHashMap<Coordinate> numbers = new Object2IntOpenHashMap<>(
                lines.stream().mapToInt(line -> line.length).sum());
        numbers.defaultReturnValue(-1);
        List<Coordinate> vertices = new ArrayList<>();
        List<int[]> numbered = new ArrayList<>();
        for (Coordinate[] line : lines) {
            int[] indices = new int[line.length];
            for (int i = 0; i < line.length; i++) {
                indices[i] = numbers.putIfAbsent(line[i], vertices.size());
                if (indices[i] < 0) {
                    indices[i] = vertices.size();
                    vertices.add(line[i]);
                }
            }
            numbered.add(indices);
        }
        double[][] aligned = IntStream.of(Coordinate.X, Coordinate.Y)
                .parallel()
                .mapToObj(axis -> align(vertices, numbered, axis, 1 - axis))
                .toArray(double[][]::new);
        for (int line = 0; line < lines.size(); line++) {
            int[] indices = numbered.get(line);
            for (int i = 0; i < indices.length; i++) {
                lines.get(line)[i].setCoordinate(new Coordinate(aligned[0][indices[i]], aligned[1][indices[i]]));
            }
        }
    }

    private static double[] align(List<Coordinate> vertices, List<int[]> lines, int axis, int otherAxis) {
        List<Request> requests = new ArrayList<>();
        for (int[] line : lines) {
            for (int i = 1; i < line.length; i++) {
                Coordinate from = vertices.get(line[i - 1]);
                Coordinate to = vertices.get(line[i]);
                // A short edge is mapped less exactly, so it is forgiven a texel.
                double drift = Math.max(0, Math.abs(to.getOrdinate(axis) - from.getOrdinate(axis)) - 1);
                double slope = drift / Math.abs(to.getOrdinate(otherAxis) - from.getOrdinate(otherAxis));
                if (slope <= MAX_SLOPE) {
                    requests.add(new Request(line[i - 1], line[i], slope));
                }
            }
        }
        requests.sort(Comparator.comparingDouble(Request::slope));
        int[] parent = IntStream.range(0, vertices.size()).toArray();
        double[] low = vertices.stream()
                .mapToDouble(vertex -> vertex.getOrdinate(axis))
                .toArray();
        double[] high = low.clone();
        for (Request request : requests) {
            int a = root(parent, request.from());
            int b = root(parent, request.to());
            if (Math.max(high[a], high[b]) - Math.min(low[a], low[b]) <= MAX_SPREAD_TEXELS) {
                parent[b] = a;
                low[a] = Math.min(low[a], low[b]);
                high[a] = Math.max(high[a], high[b]);
            }
        }
        double[] aligned = new double[vertices.size()];
        Arrays.setAll(aligned, i -> (double) Math.round((low[root(parent, i)] + high[root(parent, i)]) / 2));
        return aligned;
    }

    private static int root(int[] parent, int vertex) {
        int at = vertex;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
