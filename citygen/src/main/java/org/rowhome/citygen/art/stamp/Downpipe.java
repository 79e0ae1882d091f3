package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** One length of rainwater pipe in the paint's ramp, with its collar and its shadow. */
public enum Downpipe implements Drawing {
    DOWNPIPE;

    @Override
    public Tile draw() {
        Tile tile = new Tile(3, 36)
                .bar(0, 0, 36, Inks.PAINT)
                .bar(1, 0, 36, Inks.PAINT.tone(-2))
                .bar(2, 0, 36, Inks.WALL.tone(-2));
        return tile.row(0, 20, 3, Inks.PAINT.tone(-3)).row(0, 21, 3, Inks.PAINT.tone(1));
    }

    @Override
    public Tile drawReduced(int level) {
        return new Tile(2, 1).bar(0, 0, 1, Inks.PAINT.tone(-1));
    }
}
