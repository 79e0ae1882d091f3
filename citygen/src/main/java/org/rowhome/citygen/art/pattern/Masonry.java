package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** The pattern of a wall. Joints are one step from their surface, so that doors and windows keep the contrast. */
public enum Masonry implements Drawing {
    BRICK,
    /** Quieter, because one step along a pale ramp is a long one. */
    PALE_BRICK,
    ASHLAR,
    RUSTICATED,
    RUBBLE,
    PLASTER,
    PANELS,
    SIDING,
    GLAZED_TILES,
    SHEETS;

    public static Masonry of(BuildingType.Material material) {
        return switch (material) {
            case BRICK, PANTILES -> BRICK;
            case ASHLAR, SLATES -> ASHLAR;
            case RUBBLE -> RUBBLE;
            case PLASTER, COATING -> PLASTER;
            case PANELS, GLASS -> PANELS;
            case SIDING -> SIDING;
            case GLAZED_TILES -> GLAZED_TILES;
            case SEAMS -> SHEETS;
        };
    }

    @Override
    public Tile draw() {
        return switch (this) {
            case BRICK -> bricks(0.26, 0.3);
            case PALE_BRICK -> bricks(0.1, 0.04);
            case ASHLAR -> new Courses(16, 8, 8, 38, false).draw();
            case RUSTICATED -> rusticated(16, 8);
            case RUBBLE -> rubble();
            case PLASTER -> new Flecks(70, 5).draw();
            case PANELS -> new Courses(32, 24, 0, 70, false).draw();
            case SIDING -> new Courses(48, 4, 19, 100, false).draw();
            case GLAZED_TILES -> glazed();
            case SHEETS -> new Tile(5, 1).fill(Ink.BASE).bar(0, 0, 1, Ink.BASE.tone(-1));
        };
    }

    @Override
    public Tile drawReduced(int level) {
        if (this == GLAZED_TILES) {
            return new Tile(1, 1).fill(Ink.BASE.tone(2));
        }
        if (level > 1) {
            return Plain.PLAIN.draw();
        }
        return switch (this) {
            case RUSTICATED -> new Tile(1, 4).fill(Ink.BASE).dot(0, 0, Ink.BASE.tone(-1));
            case ASHLAR, RUBBLE -> new Courses(8, 4, 4, 25, false).draw();
            case BRICK -> new Flecks(420, 3).draw();
            default -> Plain.PLAIN.draw();
        };
    }

    /** Joints show in a few patches, as someone drawing by hand suggests a wall rather than laying every brick. */
    private static Tile bricks(double patches, double odd) {
        Tile tile = new Tile(126, 96).fill(Ink.BASE);
        for (int row = 0; row < 32; row++) {
            for (int column = -1; column < 21; column++) {
                int unit = Math.floorMod(column, 21);
                int x = column * 6 + row % 2 * 3;
                Dice dice = Dice.of(row, unit);
                int cell = (1 + row / 8 * 7 + unit / 3) * 8 + dice.below(8);
                tile.rect(x + 1, row * 3 + 1, 5, 2, Ink.BASE.cell(dice.on("odd").chance(odd) ? cell : 0));
                if (Dice.of((row + unit % 2) / 4, (unit + row % 2) / 3)
                        .on("patch")
                        .chance(patches)) {
                    tile.row(x, row * 3, 6, Ink.BASE.tone(-1)).bar(x, row * 3, 3, Ink.BASE.tone(-1));
                } else if (dice.on("bed").chance(patches / 3)) {
                    tile.row(x + 1, row * 3, 4, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    private static Tile rusticated(int width, int height) {
        Tile tile = new Tile(width, 2 * height).fill(Ink.BASE);
        for (int row = 0; row < 2; row++) {
            tile.bar(row * width / 2, row * height, height, Ink.BASE.tone(-1))
                    .row(0, row * height, width, Ink.BASE.tone(-1));
        }
        return tile;
    }

    private static Tile rubble() {
        int width = 96;
        Tile tile = new Tile(width, 66).fill(Ink.BASE);
        for (int row = 0, y = 0; y < tile.height(); row++) {
            int height = 4 + row * 2 % 3 + row % 2;
            for (int x = 0, stone = 0; x < width; stone++) {
                Dice dice = Dice.of(row, stone);
                int length = dice.between(5, 12);
                tile.rect(
                        x + 1,
                        y + 1,
                        length - 1,
                        height - 1,
                        Ink.BASE.cell((1 + row / 3 * 4 + x / 24) * 8 + stone % 8));
                if (dice.on("joint").chance(0.7)) {
                    tile.row(x + 1, y, length - 2, Ink.BASE.tone(-1)).bar(x, y + 1, height - 2, Ink.BASE.tone(-1));
                }
                x += length;
            }
            y += height;
        }
        return tile;
    }

    /** A pale ground with a figure in the wall's own colour. */
    private static Tile glazed() {
        Ink figure = Ink.BASE.tone(2);
        Tile tile = new Tile(8, 8).fill(Ink.of(Ramp.WHITE).tone(-1));
        for (int row = 0; row < 7; row++) {
            int off = Math.abs(row - 3);
            tile.row(off, row, 7 - 2 * off, figure);
        }
        return tile.rect(3, 2, 1, 3, Ink.of(Ramp.WHITE).tone(-1))
                .row(2, 3, 3, Ink.of(Ramp.WHITE).tone(-1))
                .dot(7, 7, figure);
    }
}
