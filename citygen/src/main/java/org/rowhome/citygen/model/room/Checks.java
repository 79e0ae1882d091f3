package org.rowhome.citygen.model.room;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** A chequered floor, of the face's first two ramps. */
record Checks(int size) implements Drawing {
    @Override
    public Tile draw() {
        return new Tile(2 * size, 2 * size)
                .fill(Ink.BASE)
                .rect(0, 0, size, size, Ink.TRIM)
                .rect(size, size, size, size, Ink.TRIM);
    }
}
