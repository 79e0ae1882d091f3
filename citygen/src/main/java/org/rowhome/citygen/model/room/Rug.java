package org.rowhome.citygen.model.room;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** A rug with a border and a lozenge. */
record Rug(int width, int depth) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(width, depth)
                .fill(Ink.BASE.tone(-1))
                .rect(2, 2, width - 4, depth - 4, Ink.TRIM)
                .rect(4, 4, width - 8, depth - 8, Ink.BASE);
        for (int y = -6; y <= 6; y += 2) {
            tile.rect(width / 2 - 8 + Math.abs(y), depth / 2 + y - 1, 16 - 2 * Math.abs(y), 2, Ink.BASE.tone(1));
        }
        return tile;
    }
}
