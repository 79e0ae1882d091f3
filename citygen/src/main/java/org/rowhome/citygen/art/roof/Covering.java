package org.rowhome.citygen.art.roof;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** What a slope is covered with. Zoomed out, the units are redrawn larger until only their weathering is left. */
public enum Covering implements Drawing {
    SLATES,
    SCALES,
    PANTILES,
    SEAMS,
    GLAZING;

    @Override
    public Tile draw() {
        return drawReduced(0);
    }

    @Override
    public Tile drawReduced(int level) {
        return switch (this) {
            case SLATES -> level < 2 ? slates(8 - 2 * level, 5 - level, 60 - 45 * level) : weathered(level);
            case SCALES -> level == 0 ? scales() : SLATES.drawReduced(level);
            case PANTILES -> level < 3 ? pantiles(level) : weathered(level);
            case SEAMS -> level < 3 ? seams(level == 0 ? 8 : 4 + 2 * (2 - level)) : Plain.PLAIN.draw();
            case GLAZING -> level < 5 ? glazing(Math.max(4, 16 >> level)) : new Tile(1, 1).fill(Ink.BASE.tone(-1));
        };
    }

    private static Tile slates(int width, int height, int jointPercent) {
        Tile tile = new Tile(12 * width, 12 * height);
        for (int row = 0; row < 12; row++) {
            for (int column = -1; column < 12; column++) {
                int unit = Math.floorMod(column, 12);
                Dice dice = Dice.of(row, unit);
                int x = column * width + row % 2 * width / 2;
                tile.rect(x, row * height, width, height, Ink.BASE.cell(cell(unit, row)));
                if (dice.on("bed").chance(0.86)) {
                    tile.row(x, row * height, width, Ink.BASE.tone(-1));
                }
                if (dice.on("joint").below(100) < jointPercent) {
                    tile.bar(x, row * height, height - 2, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    private static Tile scales() {
        Tile tile = new Tile(72, 48);
        for (int row = 0; row < 12; row++) {
            for (int column = -1; column < 12; column++) {
                int x = column * 6 + row % 2 * 3;
                tile.rect(x, row * 4, 6, 4, Ink.BASE.cell(cell(Math.floorMod(column, 12), row)))
                        .row(x + 2, row * 4, 3, Ink.BASE.tone(-1))
                        .dot(x + 1, row * 4 + 1, Ink.BASE.tone(-1))
                        .dot(x + 5, row * 4 + 1, Ink.BASE.tone(-1))
                        .dot(x, row * 4 + 2, Ink.BASE.tone(-1));
            }
        }
        return tile;
    }

    private static Tile pantiles(int level) {
        int width = level == 0 ? 6 : 4;
        int height = 8 >> level;
        Tile tile = new Tile(12 * width, 12 * height);
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 12; column++) {
                int x = column * width;
                int y = row * height;
                Ink clay = Ink.BASE.cell(cell(column, row));
                tile.rect(x, y, width, height, clay);
                if (level == 0) {
                    tile.rect(x, y, 2, height, Ink.BASE.tone(-1))
                            .row(x + 2, y, 4, Ink.BASE.tone(-1))
                            .dot(x, y, Ink.BASE.tone(-2))
                            .dot(x + 1, y, Ink.BASE.tone(-2));
                    if (Dice.of(row, column).chance(0.3)) {
                        tile.row(x + 3, y + 1, 2, Ink.BASE.tone(1));
                    }
                } else {
                    tile.bar(x, y, height, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    private static Tile seams(int period) {
        Tile tile = new Tile(8 * period, 96).fill(Ink.BASE);
        for (int sheet = 0; sheet < 8; sheet++) {
            tile.bar(sheet * period, 0, 96, Ink.BASE.tone(-1));
            if (period == 8) {
                tile.bar(sheet * period + 1, 0, 96, Ink.BASE.tone(1))
                        .row(sheet * period + 2, Dice.of(sheet, 0).below(96), 6, Ink.BASE.tone(-1));
            }
        }
        return tile;
    }

    private static Tile glazing(int pane) {
        Ink bar = Ink.of(Ramp.SILVER);
        return new Tile(pane, 2 * pane)
                .fill(Ink.BASE.tone(-1).cell(8))
                .bar(0, 0, 2 * pane, bar)
                .row(0, 0, pane, bar.tone(-1));
    }

    private static Tile weathered(int level) {
        if (level > 3) {
            return Plain.PLAIN.draw();
        }
        Tile tile = new Tile(36, 24);
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 12; column++) {
                tile.rect(column * 3, row * 2, 3, 2, Ink.BASE.cell(cell(column, row)));
            }
        }
        return tile;
    }

    /** Two by four units are a cluster. */
    private static int cell(int column, int row) {
        return (1 + row / 4 * 6 + column / 2) * 8 + row % 4 * 2 + column % 2;
    }
}
