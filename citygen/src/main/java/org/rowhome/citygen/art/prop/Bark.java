package org.rowhome.citygen.art.prop;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** Upright furrows, or the flaking patches of a plane tree. */
public enum Bark implements Drawing {
    FURROWED,
    MOTTLED;

    @Override
    public Tile draw() {
        Tile tile = new Tile(16, 32).fill(Ink.BASE);
        for (int i = 0; i < 20; i++) {
            Dice dice = Dice.of(ordinal(), i);
            tile.rect(
                    dice.on("x").below(16),
                    dice.on("y").below(32),
                    this == MOTTLED ? 2 : 1,
                    dice.between(3, 6),
                    Ink.BASE.tone(this == MOTTLED && i % 2 == 0 ? 1 : -1));
        }
        return tile;
    }
}
