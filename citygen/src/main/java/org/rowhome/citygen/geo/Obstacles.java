package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;

/** Lines and points with a thickness, on a coarse grid, to ask quickly whether there is room somewhere. */
public final class Obstacles {
    private static final int CELL_BITS = 7;
    private static final double PIECE_TEXELS = 2 << CELL_BITS;

    private final Long2ObjectOpenHashMap<List<double[]>> cells = new Long2ObjectOpenHashMap<>();

    public void add(Spot at, double radius) {
        add(new Edge(at, at), radius);
    }

    public void add(Polyline line, double radius) {
        for (int i = 1; i < line.size(); i++) {
            add(new Edge(line.spot(i - 1), line.spot(i)), radius);
        }
    }

    public void add(Shape outline, double radius) {
        outline.rings().forEach(ring -> add(ring, radius));
    }

    public void add(Edge edge, double radius) {
        double acrossX = edge.to().x() - edge.from().x();
        double acrossZ = edge.to().z() - edge.from().z();
        int pieces = 1 + (int) ((Math.abs(acrossX) + Math.abs(acrossZ)) / PIECE_TEXELS);
        double dx = acrossX / pieces;
        double dz = acrossZ / pieces;
        for (int i = 0; i < pieces; i++) {
            double x = edge.from().x() + dx * i;
            double z = edge.from().z() + dz * i;
            double[] piece = {x, z, dx, dz, radius};
            for (int column = cell(x + Math.min(0, dx) - radius);
                    column <= cell(x + Math.max(0, dx) + radius);
                    column++) {
                for (int row = cell(z + Math.min(0, dz) - radius); row <= cell(z + Math.max(0, dz) + radius); row++) {
                    cells.computeIfAbsent(key(column, row), (long unused) -> new ArrayList<>())
                            .add(piece);
                }
            }
        }
    }

    /** Whether a disc touches nothing. */
    public boolean isClear(double x, double z, double radius) {
        for (int column = cell(x - radius); column <= cell(x + radius); column++) {
            for (int row = cell(z - radius); row <= cell(z + radius); row++) {
                List<double[]> pieces = cells.get(key(column, row));
                for (int i = 0; pieces != null && i < pieces.size(); i++) {
                    double[] piece = pieces.get(i);
                    if (touches(piece, x - piece[0], z - piece[1], radius + piece[4])) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether a disc can be moved along a line without touching anything. It is tried at steps of under its radius. */
    public boolean isClear(Coordinate[] line, double radius) {
        for (int i = line.length - 1; i > 0; i--) {
            double dx = line[i - 1].x - line[i].x;
            double dz = line[i - 1].y - line[i].y;
            int steps = 1 + (int) (Math.sqrt(dx * dx + dz * dz) / (0.8 * radius));
            for (int step = 0; step < steps; step++) {
                if (!isClear(line[i].x + dx * step / steps, line[i].y + dz * step / steps, radius)) {
                    return false;
                }
            }
        }
        return isClear(line[0].x, line[0].y, radius);
    }

    private static boolean touches(double[] piece, double x, double z, double reach) {
        double share = (x * piece[2] + z * piece[3]) / (piece[2] * piece[2] + piece[3] * piece[3] + 1e-9);
        share = share < 0 ? 0 : share > 1 ? 1 : share;
        double gapX = x - share * piece[2];
        double gapZ = z - share * piece[3];
        return gapX * gapX + gapZ * gapZ < reach * reach;
    }

    private static int cell(double texels) {
        return (int) Math.floor(texels) >> CELL_BITS;
    }

    private static long key(int column, int row) {
        return (long) column << 32 | Integer.toUnsignedLong(row);
    }
}
