package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** Water, with the dashes that catch the light. */
public enum Ripples implements Drawing {
    RIPPLES;

    private static final int SIZE = 128;
    private static final int DASHES = 26;

    @Override
    public Tile draw() {
        Tile tile = calm(SIZE);
        for (int i = 0; i < DASHES; i++) {
            Dice dice = Dice.of(SIZE, i);
            int x = dice.on("x").below(SIZE - 8);
            int y = dice.on("y").below(SIZE - 8);
            Ink dash = Ink.BASE.with(Ink.Flag.WATER).tone(i % 3 == 0 ? -1 : 1);
            // The tile's diagonal is level in the home view.
            for (int step = dice.on("length").between(2, 6); step >= 0; step--) {
                tile.row(x + step, y + step, 2, dash);
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return calm(1);
    }

    private static Tile calm(int size) {
        return new Tile(size, size).fill(Ink.BASE.with(Ink.Flag.WATER));
    }
}
