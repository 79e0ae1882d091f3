package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/**
 * Units laid in rows: bricks, ashlar, slabs, setts, boards. Sizes include the joint.
 *
 * @param shift how far every other row is moved along
 * @param jointPercent how many of the joints are drawn; leaving some out keeps a wall quiet
 * @param varied whether odd units are lighter or darker
 */
public record Courses(int unitWidth, int unitHeight, int shift, int jointPercent, boolean varied) implements Drawing {
    public static final Courses BRICK = new Courses(6, 3, 3, 45, true);
    public static final Courses ASHLAR = new Courses(18, 9, 9, 80, false);
    public static final Courses SLABS = new Courses(20, 20, 0, 100, false);
    public static final Courses BOARDS = new Courses(28, 4, 11, 90, false);

    private static final int MIN_UNIT = 3;

    @Override
    public Tile draw() {
        int columns = Math.clamp(96 / unitWidth, 2, 12);
        int rows = Math.clamp(48 / unitHeight, 2, 8) * 2;
        Tile tile = new Tile(columns * unitWidth, rows * unitHeight);
        for (int row = 0; row < rows; row++) {
            for (int column = -1; column < columns; column++) {
                int unit = Math.floorMod(column, columns);
                Dice dice = Dice.of(row, unit);
                int x = column * unitWidth + row % 2 * shift;
                int y = row * unitHeight;
                int cluster = 1 + row / 4 * 6 + unit / 2;
                tile.rect(x, y, unitWidth, unitHeight, Ink.BASE);
                tile.rect(
                        x + 1,
                        y + 1,
                        unitWidth - 1,
                        unitHeight - 1,
                        Ink.BASE.cell(varied ? cluster * 8 + row % 4 * 2 + unit % 2 : 0));
                if (dice.on("bed").below(100) < jointPercent) {
                    tile.row(x, y, unitWidth, Ink.BASE.tone(-1));
                }
                if (dice.on("head").below(100) < jointPercent) {
                    tile.bar(x, y, unitHeight, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        boolean visible = unitHeight >> level >= MIN_UNIT && unitWidth >> level >= MIN_UNIT;
        return visible
                ? new Courses(unitWidth >> level, unitHeight >> level, shift >> level, jointPercent, varied).draw()
                : Plain.PLAIN.draw();
    }
}
