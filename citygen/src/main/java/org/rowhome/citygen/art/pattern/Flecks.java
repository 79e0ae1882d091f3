package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** A plain surface with a few short marks, which come and go by their place: asphalt, stucco, lawn. */
public record Flecks(int count, int length) implements Drawing {
    public static final Flecks ASPHALT = new Flecks(240, 3);
    public static final Flecks LAWN = new Flecks(900, 2);

    private static final int SIZE = 64;

    @Override
    public Tile draw() {
        Tile tile = new Tile(SIZE, SIZE).fill(Ink.BASE);
        for (int i = 0; i < count; i++) {
            Dice dice = Dice.of(count, i);
            int x = dice.on("x").below(SIZE);
            int y = dice.on("y").below(SIZE);
            int cluster = 1 + x / 16 + y / 16 * 4;
            tile.row(x, y, dice.on("length").between(2, length), Ink.BASE.cell(cluster * 8 + i % 8));
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return Plain.PLAIN.draw();
    }
}
