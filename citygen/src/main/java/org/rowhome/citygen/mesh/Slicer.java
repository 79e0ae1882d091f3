package org.rowhome.citygen.mesh;

import java.util.Arrays;
import java.util.function.Consumer;

/** Cuts large faces along a world grid, so that none is ever clipped by the viewport, which would break the pixel lock. */
final class Slicer {
    private Slicer() {}

    /** Passes on convex pieces of a convex polygon (X, H, Z for each corner), none longer than {@code size}. */
    static void slice(double[] polygon, int size, Consumer<double[]> pieces) {
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = axis; i < polygon.length; i += 3) {
                low = polygon[i] < low ? polygon[i] : low;
                high = polygon[i] > high ? polygon[i] : high;
            }
            if (high - low > size) {
                double plane = Math.rint((low + high) / 2 / size) * size;
                slice(keep(polygon, axis, plane, -1), size, pieces);
                slice(keep(polygon, axis, plane, 1), size, pieces);
                return;
            }
        }
        pieces.accept(polygon);
    }

    private static double[] keep(double[] polygon, int axis, double plane, int side) {
        double[] kept = new double[polygon.length + 6];
        int length = 0;
        for (int from = 0; from < polygon.length; from += 3) {
            int to = (from + 3) % polygon.length;
            double fromDistance = (polygon[from + axis] - plane) * side;
            double toDistance = (polygon[to + axis] - plane) * side;
            if (fromDistance >= 0) {
                System.arraycopy(polygon, from, kept, length, 3);
                length += 3;
            }
            if (fromDistance * toDistance < 0) {
                double share = fromDistance / (fromDistance - toDistance);
                for (int i = 0; i < 3; i++) {
                    kept[length++] =
                            i == axis ? plane : polygon[from + i] + share * (polygon[to + i] - polygon[from + i]);
                }
            }
        }
        return Arrays.copyOf(kept, length);
    }
}
