package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** What grows on the ground. Slot 0 is the green, 1 the soil and 2 the flowers. */
public enum Turf implements Drawing {
    LAWN(46, 0),
    MEADOW(90, 5),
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
        Tile tile = ground(SIZE);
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
        return this == FLOWERS
                ? new Tile(1, 1).fill(Ink.BASE.tone(-1))
                : level < 3 ? ground(SIZE >> level) : Plain.PLAIN.draw();
    }

    /** Ragged drifts, each of which is a step off now and then, so that a wide lawn shows no repeat. */
    private Tile ground(int size) {
        Tile tile = new Tile(size, size).fill(this == FLOWERS ? Ink.TRIM.tone(-2) : Ink.BASE);
        for (int drift = 0; drift < 24 && this != FLOWERS; drift++) {
            Dice dice = Dice.of(-1 - ordinal(), drift);
            int reach = Math.max(2, size / 9);
            int x = dice.on("x").between(reach, size - reach - 4);
            int y = dice.on("y").between(reach, size - reach - 4);
            for (int i = 0; i < reach * 2; i++) {
                Dice tuft = dice.on(i);
                int across = tuft.on("x").between(-reach, reach);
                tile.rect(
                        x + across,
                        y + tuft.on("y").between(Math.abs(across) - reach, reach - Math.abs(across)),
                        Math.max(2, size / 32),
                        Math.max(2, size / 32),
                        Ink.BASE.cell((drift + 1) * 8));
            }
        }
        return tile;
    }
}
