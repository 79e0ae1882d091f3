package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** The curve over an opening: round where it rises half its width, flatter below that, and pointed above. */
record Arch(int width, int rise) {
    /** How far below the crown the curve is in a column of the opening. */
    private int drop(int column) {
        double off = Math.min(1, Math.abs(column + 0.5 - width / 2.0) / (width / 2.0));
        double height = 2 * rise > width + 1
                ? Math.sqrt((4 - (1 + off) * (1 + off)) / 3)
                : 3 * rise < width ? 1 - off * off : Math.sqrt(1 - off * off);
        return (int) Math.round(rise * (1 - height));
    }

    /** Cuts a square opening, whose top left corner is at (x, top), to the curve, and rings it with stones. */
    void cut(Tile tile, int x, int top, int thickness, Ink ring, Ink lining) {
        for (int column = -thickness; column < width + thickness; column++) {
            int outer = top
                    + thickness
                    - new Arch(width + 2 * thickness, rise + (3 * rise < width ? 0 : thickness))
                            .drop(column + thickness);
            boolean inside = column >= 0 && column < width;
            int inner = top - (inside ? drop(column) : rise);
            tile.rect(x + column, inner, 1, rise + thickness, Ink.CLEAR)
                    .rect(x + column, inner, 1, outer - inner, ring);
            if (inside) {
                int step = Math.max(1, Math.max(drop(column - 1), drop(column + 1)) - drop(column));
                tile.rect(x + column, inner - step, 1, step, lining);
            }
        }
    }
}
