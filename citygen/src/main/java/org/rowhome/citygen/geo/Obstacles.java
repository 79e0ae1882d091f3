package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.locationtech.jts.geom.Coordinate;

/** Lines and points with a thickness, on a coarse grid, to ask quickly whether there is room somewhere. */
public final class Obstacles {
    private static final int CELL_BITS = 7;
    private static final double PIECE_TEXELS = 2 << CELL_BITS;

    /** A piece is its middle, half its run along X and Z, and its radius. */
    private static final int PIECE_NUMBERS = 5;

    private final DoubleArrayList pieces = new DoubleArrayList();
    /** Each cell's pieces are a chain of links, and a link is where its piece starts and then the next link. None is 0. */
    private final IntArrayList links = IntArrayList.of(0);

    private final Long2IntOpenHashMap firstLinks = new Long2IntOpenHashMap();

    public void add(Spot at, double radius) {
        add(new Edge(at, at), radius);
    }

    public void add(Polyline line, double radius) {
        for (int i = 1; i < line.size(); i++) {
            add(new Edge(line.spot(i - 1), line.spot(i)), radius);
        }
    }

    public void add(Shape outline, double radius) {
        for (Polyline ring : outline.packed()) {
            add(ring, radius);
        }
    }

    public void add(Edge edge, double radius) {
        double acrossX = edge.to().x() - edge.from().x();
        double acrossZ = edge.to().z() - edge.from().z();
        int halves = 2 * pieces(acrossX, acrossZ);
        double[] piece = {0, 0, acrossX / halves, acrossZ / halves, radius};
        double wide = Math.abs(piece[2]) + radius;
        double deep = Math.abs(piece[3]) + radius;
        for (int i = 1; i < halves; i += 2) {
            piece[0] = edge.from().x() + piece[2] * i;
            piece[1] = edge.from().z() + piece[3] * i;
            for (int column = cell(piece[0] - wide); column <= cell(piece[0] + wide); column++) {
                for (int row = cell(piece[1] - deep); row <= cell(piece[1] + deep); row++) {
                    int next = firstLinks.put(key(column, row), links.size());
                    links.add(pieces.size());
                    links.add(next);
                }
            }
            pieces.addElements(pieces.size(), piece, 0, PIECE_NUMBERS);
        }
    }

    /** Whether a disc touches nothing. */
    public boolean isClear(double x, double z, double radius) {
        return isClear(x, z, 0, 0, radius);
    }

    /** Whether a disc can be moved along a line without touching anything. */
    public boolean isClear(Coordinate[] line, double radius) {
        for (int i = 0; i < Math.max(1, line.length - 1); i++) {
            Coordinate to = line[Math.min(i + 1, line.length - 1)];
            int halves = 2 * pieces(to.x - line[i].x, to.y - line[i].y);
            double dx = (to.x - line[i].x) / halves;
            double dz = (to.y - line[i].y) / halves;
            for (int half = 1; half < halves; half += 2) {
                if (!isClear(line[i].x + dx * half, line[i].y + dz * half, dx, dz, radius)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isClear(double x, double z, double dx, double dz, double radius) {
        double wide = Math.abs(dx) + radius;
        double deep = Math.abs(dz) + radius;
        double[] at = pieces.elements();
        int[] chains = links.elements();
        for (int column = cell(x - wide); column <= cell(x + wide); column++) {
            for (int row = cell(z - deep); row <= cell(z + deep); row++) {
                for (int link = firstLinks.get(key(column, row)); link != 0; link = chains[link + 1]) {
                    int i = chains[link];
                    if (Math.abs(x - at[i]) < wide + Math.abs(at[i + 2]) + at[i + 4]
                            && Math.abs(z - at[i + 1]) < deep + Math.abs(at[i + 3]) + at[i + 4]
                            && touch(x - at[i], z - at[i + 1], dx, dz, at[i + 2], at[i + 3], radius + at[i + 4])) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether a segment about (x, z) comes within reach of one about the origin; each is given by half its run. */
    private static boolean touch(double x, double z, double dx, double dz, double otherX, double otherZ, double reach) {
        if (dx == 0 && dz == 0) {
            return isNear(x, z, otherX, otherZ, reach);
        }
        double cross = Math.abs(dx * otherZ - dz * otherX);
        return (Math.abs(x * otherZ - z * otherX) < cross && Math.abs(x * dz - z * dx) < cross)
                || isNear(x - dx, z - dz, otherX, otherZ, reach)
                || isNear(x + dx, z + dz, otherX, otherZ, reach)
                || isNear(x - otherX, z - otherZ, dx, dz, reach)
                || isNear(x + otherX, z + otherZ, dx, dz, reach);
    }

    private static boolean isNear(double x, double z, double dx, double dz, double reach) {
        double share = (x * dx + z * dz) / (dx * dx + dz * dz + 1e-12);
        share = share > 1 ? 1 : share < -1 ? -1 : share;
        double gapX = x - share * dx;
        double gapZ = z - share * dz;
        return gapX * gapX + gapZ * gapZ < reach * reach;
    }

    private static int pieces(double acrossX, double acrossZ) {
        return 1 + (int) ((Math.abs(acrossX) + Math.abs(acrossZ)) / PIECE_TEXELS);
    }

    /** Any grid does, so it need not floor. */
    private static int cell(double texels) {
        return (int) texels >> CELL_BITS;
    }

    private static long key(int column, int row) {
        return (long) column << 32 | Integer.toUnsignedLong(row);
    }
}
