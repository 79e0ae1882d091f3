package org.rowhome.citygen.mesh;

import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Edge;

/**
 * Builds in the terms of one edge: U is texels along it, H is pixels above a floor, and out is texels in front of it.
 */
public record Frame(
        MeshBuilder mesh, double originX, double originZ, double alongX, double alongZ, double length, double floorPx) {
    public static Frame of(MeshBuilder mesh, Edge edge, double floorPx) {
        return new Frame(mesh, edge.from().x(), edge.from().z(), edge.alongX(), edge.alongZ(), edge.length(), floorPx);
    }

    /** The same frame, starting somewhere else. */
    public Frame moved(double u, double h, double out) {
        return new Frame(mesh, x(u, out), z(u, out), alongX, alongZ, length, floorPx + h);
    }

    /** The same edge, seen from behind. */
    public Frame reversed() {
        return new Frame(mesh, x(length, 0), z(length, 0), -alongX, -alongZ, length, floorPx);
    }

    /** Turns U, H, out triples into the plan's X, H, Z, in place. */
    public double[] toPlan(double... corners) {
        for (int i = 0; i < corners.length; i += 3) {
            double u = corners[i];
            double out = corners[i + 2];
            corners[i] = originX + alongX * u - alongZ * out;
            corners[i + 1] += floorPx;
            corners[i + 2] = originZ + alongZ * u + alongX * out;
        }
        return corners;
    }

    /** A convex polygon: U, H and out for each corner. */
    public void face(Skin skin, double... corners) {
        mesh.face(skin, toPlan(corners));
    }

    public void wall(Skin skin, double u0, double u1, double h0, double h1) {
        upright(skin, u0, 0, u1, 0, h0, h1);
    }

    /** A wall between two positions, whose left end is the first. */
    private void upright(Skin skin, double u0, double out0, double u1, double out1, double h0, double h1) {
        if (h0 != h1) {
            double x0 = x(u0, out0);
            double z0 = z(u0, out0);
            double x1 = x(u1, out1);
            double z1 = z(u1, out1);
            mesh.face(skin, x0, h0 + floorPx, z0, x1, h0 + floorPx, z1, x1, h1 + floorPx, z1, x0, h1 + floorPx, z0);
        }
    }

    public void top(Skin skin, double u0, double u1, double h, double out0, double out1) {
        double up = h + floorPx;
        mesh.face(
                skin,
                x(u0, out1),
                up,
                z(u0, out1),
                x(u1, out1),
                up,
                z(u1, out1),
                x(u1, out0),
                up,
                z(u1, out0),
                x(u0, out0),
                up,
                z(u0, out0));
    }

    /** Front, ends and top of a block that is fixed to the wall. */
    public void ledge(Skin skin, double u0, double u1, double h0, double h1, double out) {
        upright(skin, u0, out, u1, out, h0, h1);
        ends(skin, u0, u1, h0, h1, out);
        top(skin, u0, u1, h1, 0, out);
    }

    /** The two faces of such a block that are square to the wall. */
    public void ends(Skin skin, double u0, double u1, double h0, double h1, double out) {
        upright(skin, u0, 0, u0, out, h0, h1);
        upright(skin, u1, out, u1, 0, h0, h1);
    }

    /** Four sides and top of a free-standing block. */
    public void box(Skin skin, double u0, double u1, double h0, double h1, double out0, double out1) {
        Frame back = moved(0, 0, out0);
        back.ledge(skin, u0, u1, h0, h1, out1 - out0);
        back.wall(skin, u1, u0, h0, h1);
    }

    public void vent(Vent.Kind kind, double u, double h, double out) {
        mesh.vent(new Vent(kind, x(u, out), floorPx + h, z(u, out)));
    }

    /** A stamp on the wall, centred on U and standing on H. */
    public void stamp(Skin skin, int u, int h) {
        stamps(skin, u, h, 1, 1, 1, 1);
    }

    /** A grid of one stamp as a single face. The first is centred on U and stands on H. */
    public void stamps(Skin skin, int u, int h, int columns, int rows, int stepU, int stepH) {
        int level = mesh.level();
        Tile tile = mesh.tile(skin.drawing());
        Repeat across = Repeat.of(columns, stepU, tile.width(), level);
        Repeat up = Repeat.of(rows, stepH, tile.height(), level);
        int left = u - (tile.width() << level) / 2;
        int right = left + (across.extent() << level);
        int top = h + (up.extent() << level);
        if (columns > 0 && rows > 0) {
            mesh.stamp(
                    skin, across.period(), up.period(), toPlan(left, h, 0, right, h, 0, right, top, 0, left, top, 0));
        }
    }

    private double x(double u, double out) {
        return originX + alongX * u - alongZ * out;
    }

    private double z(double u, double out) {
        return originZ + alongZ * u + alongX * out;
    }

    /** A repeat in the reduced tile's texels. Its period is whole, so that a low density shows no moiré. */
    private record Repeat(int period, int extent) {
        static Repeat of(int count, int step, int size, int level) {
            int period = Math.max(size + Math.min(level, 1), (step + (1 << level) / 2) >> level);
            int span = ((count - 1) * step) >> level;
            return new Repeat(period, span / period * period + size);
        }
    }
}
