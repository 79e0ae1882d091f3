package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** Paving bricks laid in a zigzag. */
public enum Herringbone implements Drawing {
    HERRINGBONE;

    private static final int UNIT = 4;
    private static final int UNITS = 12;

    @Override
    public Tile draw() {
        Tile tile = new Tile(UNIT * UNITS, UNIT * UNITS);
        for (int row = 0; row < UNITS; row++) {
            for (int column = 0; column < UNITS; column++) {
                // Along each diagonal: the two halves of a lying brick, then those of a standing one.
                int phase = Math.floorMod(column - row, 4);
                int brickColumn = Math.floorMod(phase == 1 ? column - 1 : column, UNITS);
                int brickRow = Math.floorMod(phase == 2 ? row - 1 : row, UNITS);
                int cluster = 1 + brickColumn / 3 + brickRow / 3 * 4;
                tile.rect(
                        column * UNIT,
                        row * UNIT,
                        UNIT,
                        UNIT,
                        Ink.BASE.cell(cluster * 8 + (brickColumn + 3 * brickRow) % 8));
                if (phase != 2) {
                    tile.row(column * UNIT, row * UNIT, UNIT, Ink.BASE.tone(-1));
                }
                if (phase != 1) {
                    tile.bar(column * UNIT, row * UNIT, UNIT, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return level == 1 ? new Courses(4, 3, 2, 45, true).draw() : Grit.DUST.drawReduced(level);
    }
}
