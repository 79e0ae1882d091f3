package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** A ragged clump of leaves, lighter at its upper left. */
public record LeafClump(int radius, int variant) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(radius * 2 + 4, radius * 2);
        Ink leaf = Ink.BASE.with(Ink.Flag.FOLIAGE);
        for (int i = 0; i < radius * radius * 2; i++) {
            Dice dice = Dice.of(variant, i);
            double across = dice.on("x").unit() * 2 - 1;
            double up = dice.on("y").unit() * 2 - 1;
            if (across * across + up * up < 1) {
                double light = up - across / 2 + dice.on("tone").unit() / 2;
                int x = (int) (radius + across * radius);
                int y = (int) (radius + up * radius * 0.75);
                Ink ink = leaf.tone(light > 0.75 ? 1 : light < -0.2 ? -1 : 0);
                tile.row(x, y, 3, ink).row(x + 1, y - 1, 2, ink);
            }
        }
        return tile;
    }
}
