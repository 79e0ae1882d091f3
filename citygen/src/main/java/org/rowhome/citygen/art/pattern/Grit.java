package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** Loose or weathered ground: broad patches, with a scatter of stones. */
public enum Grit implements Drawing {
    GRAVEL(520),
    DUST(70);

    private static final int SIZE = 128;

    private final int stones;

    Grit(int stones) {
        this.stones = stones;
    }

    @Override
    public Tile draw() {
        return drawReduced(0);
    }

    @Override
    public Tile drawReduced(int level) {
        Tile tile = Mottle.of(SIZE, Math.max(4, 16 >> level));
        for (int i = 0; i < stones >> Math.min(level, 3); i++) {
            Dice dice = Dice.of(level, i);
            tile.rect(
                    dice.on("x").below(SIZE - 2),
                    dice.on("y").below(SIZE - 2),
                    2,
                    level == 0 ? 2 : 1,
                    Ink.BASE.tone(dice.on("light").chance(0.5) ? 1 : -1));
        }
        return tile;
    }
}
