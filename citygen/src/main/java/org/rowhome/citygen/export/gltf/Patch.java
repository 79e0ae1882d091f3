package org.rowhome.citygen.export.gltf;

/** A convex piece of a face: X, Y and Z in metres, then U and V in texels, for each corner. Reused, to spare the heap. */
final class Patch {
    static final int U = 3;
    static final int V = 4;
    static final int STRIDE = 5;
    /** A quad gains at most one corner from each of four cuts. */
    static final int MAX_CORNERS = 8;

    private static final double ON_THE_LINE = 0.01;

    double[] values = new double[MAX_CORNERS * STRIDE];
    int corners;
    private double[] spare = new double[MAX_CORNERS * STRIDE];

    double min(int axis) {
        double min = values[axis];
        for (int i = 1; i < corners; i++) {
            double value = values[i * STRIDE + axis];
            min = value < min ? value : min;
        }
        return min;
    }

    double max(int axis) {
        double max = values[axis];
        for (int i = 1; i < corners; i++) {
            double value = values[i * STRIDE + axis];
            max = value > max ? value : max;
        }
        return max;
    }

    /** Becomes the part of another patch that lies between two values along an axis; false if there is none. */
    boolean cutFrom(Patch whole, int axis, double low, double high) {
        corners = whole.corners;
        System.arraycopy(whole.values, 0, values, 0, corners * STRIDE);
        keep(axis, low, 1);
        keep(axis, high, -1);
        return corners >= 3;
    }

    private void keep(int axis, double line, int side) {
        int length = 0;
        int end = corners * STRIDE;
        for (int from = 0; from < end; from += STRIDE) {
            int to = from + STRIDE == end ? 0 : from + STRIDE;
            double fromDistance = (values[from + axis] - line) * side;
            double toDistance = (values[to + axis] - line) * side;
            if (fromDistance >= -ON_THE_LINE) {
                System.arraycopy(values, from, spare, length, STRIDE);
                length += STRIDE;
            }
            if ((fromDistance > ON_THE_LINE && toDistance < -ON_THE_LINE)
                    || (fromDistance < -ON_THE_LINE && toDistance > ON_THE_LINE)) {
                double share = fromDistance / (fromDistance - toDistance);
                for (int i = 0; i < STRIDE; i++) {
                    spare[length++] = values[from + i] + share * (values[to + i] - values[from + i]);
                }
            }
        }
        double[] kept = spare;
        spare = values;
        values = kept;
        corners = length / STRIDE;
    }
}
