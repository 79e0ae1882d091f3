package org.rowhome.citygen.model.prop;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;

/**
 * Builds a small free-standing thing in its own terms: U is texels to the right as one looks at its front, H is pixels
 * up, and out is texels forward. A ring is the U, H and out of each corner of a convex outline, anticlockwise from above.
 */
public record Sculpt(Frame frame) {
    private static final double[] UP = {0, 1, 0};

    /** By their number of sides. */
    private static final double[][] UNIT_RINGS =
            IntStream.rangeClosed(0, 16).mapToObj(Sculpt::unitRing).toArray(double[][]::new);

    /** Facing 0 is east, and 90 south. */
    public static Sculpt at(MeshBuilder mesh, double x, double heightPx, double z, double facingDegrees) {
        double radians = Math.toRadians(facingDegrees);
        return new Sculpt(
                new Frame(mesh, x, z, exact(StrictMath.sin(radians)), exact(-StrictMath.cos(radians)), 0, heightPx));
    }

    public int level() {
        return frame.mesh().level();
    }

    public Sculpt moved(double u, double h, double out) {
        return new Sculpt(frame.moved(u, h, out));
    }

    /** A quarter turn about the origin. */
    public Sculpt turned() {
        return new Sculpt(new Frame(
                frame.mesh(), frame.originX(), frame.originZ(), frame.alongZ(), -frame.alongX(), 0, frame.floorPx()));
    }

    public void box(Skin skin, double u0, double u1, double h0, double h1, double out0, double out1) {
        frame.box(skin, Math.min(u0, u1), Math.max(u0, u1), h0, h1, Math.min(out0, out1), Math.max(out0, out1));
    }

    /** A square upright on the origin. */
    public void post(Skin skin, double half, double h0, double h1) {
        box(skin, -half, half, h0, h1, -half, half);
    }

    /** A turned shape, closed at the top. The profile is a radius and a height for each ring, from the bottom. */
    public void lathe(Skin skin, int sides, double... profile) {
        double[][] rings = new double[profile.length / 2][];
        for (int i = 0; i < rings.length; i++) {
            rings[i] = oval(sides, profile[2 * i], profile[2 * i], profile[2 * i + 1]);
        }
        solid(skin, rings);
    }

    /** The sides between rings, from the bottom up, and a lid on the last. */
    public void solid(Skin skin, double[]... rings) {
        for (int i = 1; i < rings.length; i++) {
            for (int side = 0; 3 * side < rings[i].length; side++) {
                double[] quad = side(rings[i - 1], rings[i], side);
                if (!isUnderside(quad)) {
                    frame.face(skin, quad);
                }
            }
        }
        double[] top = rings[rings.length - 1];
        frame.face(skin, Arrays.copyOf(top, top.length));
    }

    /** A level step outwards, as under a rim, is never seen. */
    private static boolean isUnderside(double[] quad) {
        return quad[1] == quad[10]
                && (quad[3] - quad[0]) * (quad[11] - quad[2]) > (quad[5] - quad[2]) * (quad[9] - quad[0]);
    }

    /** Paints part of one side between two rings. The bounds are shares of the side, along it and then up it. */
    public void panel(Skin skin, double[] quad, double left, double right, double bottom, double top) {
        double[] corners = new double[12];
        for (int i = 0; i < corners.length; i++) {
            int axis = i % 3;
            double along = i / 3 == 1 || i / 3 == 2 ? right : left;
            double up = i / 3 >= 2 ? top : bottom;
            corners[i] = (quad[axis] * (1 - along) + quad[3 + axis] * along) * (1 - up)
                    + (quad[9 + axis] * (1 - along) + quad[6 + axis] * along) * up;
        }
        frame.face(skin.onLayer(Math.max(2, skin.layer())), corners);
    }

    /** A rod between two points, whose radius may change on the way. */
    public void limb(Skin skin, int sides, double[] from, double[] to, double fromRadius, double toRadius) {
        if (to[1] < from[1]) {
            // Only the second end has a lid, and nothing is seen from below.
            limb(skin, sides, to, from, toRadius, fromRadius);
            return;
        }
        double[] along = unit(to[0] - from[0], to[1] - from[1], to[2] - from[2]);

        double[] right = Math.abs(along[0]) > 0.9
                ? unit(along[1], -along[0], 0)
                : unit(1 - along[0] * along[0], -along[0] * along[1], -along[0] * along[2]);
        double[] low = oval(sides, fromRadius, fromRadius, 0);
        double[] high = oval(sides, toRadius, toRadius, 0);
        orient(low, from, along, right);
        orient(high, to, along, right);
        solid(skin, low, high);
    }

    /** A drawing that faces the camera, lit as level ground is. */
    public void sprite(Skin skin, double u, double h, double out) {
        frame.mesh().sprite(skin, frame.toPlan(u, h, out), UP);
    }

    /** A flat drawing that stands on H and can be seen from both sides. */
    public void board(Skin skin, int h) {
        frame.moved(0, 0, 0.5).stamp(skin, 0, h);
        frame.reversed().moved(0, 0, 0.5).stamp(skin, 0, h);
    }

    /** A regular ring whose first side faces forward. The radii are to the middles of the sides. */
    public static double[] oval(int sides, double radiusU, double radiusOut, double h) {
        double[] unit = sides < UNIT_RINGS.length ? UNIT_RINGS[sides] : unitRing(sides);
        double[] ring = new double[unit.length];
        for (int i = 0; i < ring.length; i += 3) {
            ring[i] = unit[i] * radiusU;
            ring[i + 1] = h;
            ring[i + 2] = unit[i + 2] * radiusOut;
        }
        return ring;
    }

    private static double[] unitRing(int sides) {
        double[] ring = new double[sides * 3];
        double toCorner = 1 / StrictMath.cos(Math.PI / sides);
        for (int i = 0; i < sides; i++) {
            double angle = (2 * i - 1) * Math.PI / sides;
            ring[3 * i] = exact(toCorner * StrictMath.sin(angle));
            ring[3 * i + 2] = exact(toCorner * StrictMath.cos(angle));
        }
        return ring;
    }

    /** A rectangle with its corners off. Its sides 0, 2, 4 and 6 are the front, right, back and left. */
    public static double[] slab(double half, double back, double front, double corner, double h) {
        double in = half - corner;
        return new double[] {
            -in,
            h,
            front,
            in,
            h,
            front,
            half,
            h,
            front - corner,
            half,
            h,
            back + corner,
            in,
            h,
            back,
            -in,
            h,
            back,
            -half,
            h,
            back + corner,
            -half,
            h,
            front - corner
        };
    }

    /** The quad between two rings. */
    public static double[] side(double[] low, double[] high, int side) {
        int a = side * 3;
        int b = a + 3 == low.length ? 0 : a + 3;
        return new double[] {
            low[a],
            low[a + 1],
            low[a + 2],
            low[b],
            low[b + 1],
            low[b + 2],
            high[b],
            high[b + 1],
            high[b + 2],
            high[a],
            high[a + 1],
            high[a + 2]
        };
    }

    public static double[] point(double u, double h, double out) {
        return new double[] {u, h, out};
    }

    private static void orient(double[] ring, double[] centre, double[] up, double[] right) {
        double forwardU = right[1] * up[2] - right[2] * up[1];
        double forwardH = right[2] * up[0] - right[0] * up[2];
        double forwardOut = right[0] * up[1] - right[1] * up[0];
        for (int i = 0; i < ring.length; i += 3) {
            double u = ring[i];
            double out = ring[i + 2];
            ring[i] = centre[0] + right[0] * u + forwardU * out;
            ring[i + 1] = centre[1] + right[1] * u + forwardH * out;
            ring[i + 2] = centre[2] + right[2] * u + forwardOut * out;
        }
    }

    private static double[] unit(double u, double h, double out) {
        double length = Math.sqrt(u * u + h * h + out * out);
        return point(u / length, h / length, out / length);
    }

    /** Removes the rounding of sines, so that what should lie on an axis does. */
    private static double exact(double value) {
        return Math.rint(value * 0x1p30) * 0x1p-30;
    }
}
