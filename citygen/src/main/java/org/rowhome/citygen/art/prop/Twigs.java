package org.rowhome.citygen.art.prop;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** The fine wood at the end of a bough, which grows from the middle of the tile and shows when the leaves are down. */
public record Twigs(int radius, int variant) implements Drawing {
    private static final int SHOOTS = 5;

    @Override
    public Tile draw() {
        Tile tile = new Tile(2 * radius + 1, 2 * radius + 1);
        for (int i = 0; i < SHOOTS; i++) {
            Dice dice = Dice.of(variant, i);
            grow(tile, radius, radius, (i - SHOOTS / 2 + dice.unit() - 0.5) * 0.7, radius * 0.5, dice);
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return new Twigs(radius >> level, variant).draw();
    }

    private static void grow(Tile tile, double x, double y, double lean, double length, Dice dice) {
        double across = StrictMath.sin(lean);
        double up = StrictMath.cos(lean);
        double step = 1 / Math.max(Math.abs(across), Math.abs(up));
        for (double along = 0; along < length; along += step) {
            tile.dot(
                    (int) Math.round(x + across * along),
                    (int) Math.round(y + up * along),
                    Ink.BASE.with(Ink.Flag.UNLINED));
        }
        for (int side = -1; side <= 1 && length > 5; side += 2) {
            Dice fork = dice.on(side);
            grow(
                    tile,
                    x + across * length,
                    y + up * length,
                    lean * 0.8 + side * (0.2 + 0.4 * fork.unit()),
                    length * (0.4 + 0.25 * fork.on("length").unit()),
                    fork);
        }
    }
}
