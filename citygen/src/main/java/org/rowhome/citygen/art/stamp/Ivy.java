package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** A creeper that spreads as it climbs, in clumps of leaves that are lit from above. */
public record Ivy(int width, int height, int variant) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(width, height);
        Ink leaf = Ink.of(Ramp.LEAF);
        for (int y = height - 5; y >= -2; y -= 3) {
            double up = Math.max(0, y) / (double) height;
            double middle = width * (0.5 + 0.14 * StrictMath.sin(up * 6 + variant * 2));
            double reach = width * (0.14 + 0.26 * StrictMath.sin(Math.PI * Math.sqrt(up)));
            for (int x = y % 2 * 2; x < width - 4; x += 4) {
                Dice dice = Dice.of(variant * 1000L + y, x);
                double ragged = Dice.of(variant, y / 9 * 100L + x / 8).unit();
                if (Math.abs(x + 2 - middle) < reach * (0.55 + 0.75 * ragged)) {
                    Ink tone = leaf.tone(dice.chance(0.2 + 0.5 * ragged) ? 0 : -1);
                    int left = x + dice.on("x").below(2);
                    tile.row(left + 1, y - 1, 3, leaf.tone(-3)).rect(left, y, 5, 3, leaf.tone(-2));
                    tile.rect(left, y + 1, 4, 2, tone)
                            .row(left + 1, y + 3, 2, tone.tone(1))
                            .dot(left + 2, y, tone);
                }
            }
        }
        return tile;
    }
}
