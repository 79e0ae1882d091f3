package org.rowhome.citygen.model.building;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.stamp.Mirrored;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;

/** Ways of laying stamps that a {@link Frame} does not have. */
final class Relief {
    /** Layers of one wall, from the back. */
    static final int BANDS = 1;

    static final int GROWTH = 2;
    static final int OPENINGS = 3;
    static final int DRESSING = 4;
    static final int FITTINGS = 5;

    private Relief() {}

    /** Fills a rectangle with a stamp, edge to edge, from the bottom left. */
    static void tiled(Frame frame, Skin skin, double u0, double u1, double h0, double h1) {
        Tile tile = frame.mesh().tile(skin.drawing());
        if (u1 > u0 && h1 > h0) {
            frame.mesh()
                    .stamp(skin, tile.width(), tile.height(), frame.toPlan(u0, h0, 0, u1, h0, 0, u1, h1, 0, u0, h1, 0));
        }
    }

    /** One row of a stamp that repeats along the wall. */
    static void band(Frame frame, Skin skin, double u0, double u1, double h) {
        tiled(
                frame,
                skin,
                u0,
                u1,
                h,
                h + (frame.mesh().tile(skin.drawing()).height() << frame.mesh().level()));
    }

    /** A stamp at right angles to the wall, whose left edge is at the wall, seen from both sides; a column of them if {@code rows} is over 1. */
    static void fin(Frame frame, Skin skin, Drawing otherSide, double u, int h, int rows, int stepPx) {
        int width = frame.mesh().tile(skin.drawing()).width() << frame.mesh().level();
        Frame left = turned(frame.moved(u, 0, 0), 0, width);
        left.stamps(skin, width / 2, h, 1, rows, 1, stepPx);
        left.reversed().stamps(skin.with(otherSide), width / 2, h, 1, rows, 1, stepPx);
    }

    static void fin(Frame frame, Skin skin, double u, int h) {
        fin(frame, skin, new Mirrored(skin.drawing()), u, h, 1, 1);
    }

    /** The frame of a wall that starts at this one's origin and ends some way along and out from it. */
    static Frame turned(Frame frame, double along, double out) {
        double length = Math.sqrt(along * along + out * out);
        double[] end = frame.toPlan(along, 0, out);
        return new Frame(
                frame.mesh(),
                frame.originX(),
                frame.originZ(),
                (end[0] - frame.originX()) / length,
                (end[2] - frame.originZ()) / length,
                length,
                frame.floorPx());
    }
}
