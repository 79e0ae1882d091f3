package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** What grows on the ground. Slot 0 is the green, 1 the soil and 2 the flowers. */
public enum Turf implements Drawing {
    LAWN(46, 0),
    MEADOW(130, 12),
    UNDERGROWTH(260, 0),
    FLOWERS(700, 170);

    private static final int SIZE = 128;

    private final int tufts;
    private final int flowers;

    Turf(int tufts, int flowers) {
        this.tufts = tufts;
        this.flowers = flowers;
    }

    @Override
    public Tile draw() {
        Tile tile = this == FLOWERS ? new Tile(SIZE, SIZE).fill(Ink.TRIM.tone(-2)) : Mottle.of(SIZE, 16);
        for (int i = 0; i < tufts + flowers; i++) {
            Dice dice = Dice.of(ordinal(), i);
            int x = dice.on("x").below(SIZE - 6);
            int y = dice.on("y").below(SIZE - 6);
            if (i >= tufts) {
                tile.rect(x, y, 2, 2, dice.on("white").chance(0.3) ? Ink.of(Ramp.WHITE) : Ink.PAINT);
            } else if (this == FLOWERS) {
                tile.rect(x, y, 4, 4, Ink.BASE.tone(-1)).rect(x, y + 2, 3, 3, Ink.BASE);
            } else {
                // Blades lean to the tile's upper left, which is straight up in the home view.
                Ink blade = Ink.BASE.tone(dice.on("light").chance(0.3) ? 1 : -1);
                tile.dot(x + 2, y, blade)
                        .dot(x + 1, y + 1, blade)
                        .dot(x, y + 2, blade)
                        .dot(x + 4, y + 2, blade)
                        .dot(x + 3, y + 3, blade);
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        if (this == FLOWERS) {
            return flowersFromAfar(level);
        }
        Tile tile = Mottle.of(SIZE, level < 3 ? 16 >> level : 4);
        for (int i = 0; i < tufts * (level < 3 ? 3 : 1); i++) {
            Dice dice = Dice.of(level, i);
            tile.row(
                    dice.on("x").below(SIZE - 2),
                    dice.on("y").below(SIZE),
                    2,
                    Ink.BASE.tone(dice.on("light").chance(0.4) ? 1 : -1));
        }
        return tile;
    }

    private static Tile flowersFromAfar(int level) {
        Tile tile = new Tile(24, 24).fill(Ink.BASE.tone(-1));
        for (int i = 0; i < 150 && level < 3; i++) {
            Dice dice = Dice.of(level, i);
            tile.rect(dice.on("x").below(24), dice.on("y").below(24), 1, 1, i % 3 == 0 ? Ink.PAINT : Ink.BASE);
        }
        return tile;
    }
}
