package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** Marks that time leaves on a wall, in the wall's own ramp. Each repeats along it. */
public enum Weathering implements Drawing {
    /** Splashed up from the ground. */
    GRIME,
    /** Run down from the top. */
    STREAKS;

    @Override
    public Tile draw() {
        Tile tile = new Tile(118, this == STREAKS ? 20 : 8);
        for (int x = 0; x < tile.width(); x += 2) {
            Dice dice = Dice.of(ordinal(), x);
            int swell = Dice.of(ordinal() + 9, x / 10).below(4);
            if (this == GRIME) {
                tile.rect(x, 0, 2, 2 + swell + dice.below(2), Inks.WALL.tone(-1));
            } else {
                int drop = 1
                        + swell / 2
                        + (dice.chance(0.07 * swell) ? dice.on("run").between(4, 16) : 0);
                tile.rect(x, 20 - drop, 1, drop, Inks.WALL.tone(-1))
                        .rect(x + 1, 20 - (drop + 1) / 2, 1, drop, Inks.WALL.tone(-1));
            }
        }
        return tile;
    }
}
