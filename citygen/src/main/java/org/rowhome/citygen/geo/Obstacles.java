package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.locationtech.jts.geom.Coordinate;

/** Lines and points with a thickness, on a coarse grid, to ask quickly whether there is room somewhere. */
public final class Obstacles {
    private static final int CELL_BITS = 7;
    private static final double PIECE_TEXELS = 2 << CELL_BITS;

    /** A piece is its middle, half its run along X and Z, and its radius. */
    private static final int PIECE_NUMBERS = 5;

    private static final int FIRST_SIDE = 8;

    private final DoubleArrayList pieces = new DoubleArrayList();
    /** Each cell's pieces are a chain of links, and a link is where its piece starts and then the next link. None is 0. */
    private final IntArrayList links = IntArrayList.of(0);

    /** The grid wraps round after this many cells, so its size follows the pieces and not the area. */
    private int side = FIRST_SIDE;

    private int[] firstLinks = new int[side * side];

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
        double dx = acrossX / halves;
        double dz = acrossZ / halves;
        for (int i = 1; i < halves; i += 2) {
            int piece = pieces.size();
            pieces.add(edge.from().x() + dx * i);
            pieces.add(edge.from().z() + dz * i);
            pieces.add(dx);
            pieces.add(dz);
            pieces.add(radius);
            link(piece);
        }
        if (pieces.size() > PIECE_NUMBERS * firstLinks.length) {
            widen();
        }
    }

    private void link(int piece) {
        double[] at = pieces.elements();
        double wide = Math.abs(at[piece + 2]) + at[piece + 4];
        double deep = Math.abs(at[piece + 3]) + at[piece + 4];
        for (int column = cell(at[piece] - wide); column <= cell(at[piece] + wide); column++) {
            for (int row = cell(at[piece + 1] - deep); row <= cell(at[piece + 1] + deep); row++) {
                int slot = slot(column, row);
                links.add(piece);
                links.add(firstLinks[slot]);
                firstLinks[slot] = links.size() - 2;
            }
        }
    }

    private void widen() {
        side *= 4;
        firstLinks = new int[side * side];
        links.size(1);
        for (int piece = 0; piece < pieces.size(); piece += PIECE_NUMBERS) {
            link(piece);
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
                for (int link = firstLinks[slot(column, row)]; link != 0; link = chains[link + 1]) {
                    int i = chains[link];
                    if (Segments.touch(x - at[i], z - at[i + 1], dx, dz, at[i + 2], at[i + 3], radius + at[i + 4])) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static int pieces(double acrossX, double acrossZ) {
        return 1 + (int) ((Math.abs(acrossX) + Math.abs(acrossZ)) / PIECE_TEXELS);
    }

    /** Any grid does, so it need not floor. */
    private static int cell(double texels) {
        return (int) texels >> CELL_BITS;
    }

    private int slot(int column, int row) {
        return (column & (side - 1)) * side + (row & (side - 1));
    }
}
