package org.rowhome.citygen.art.roof;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** The faces of what stands on a roof. */
public enum Fitting implements Drawing {
    FAN,
    BIG_FAN,
    GRILLE,
    LOUVRES,
    ROOFLIGHT,
    SOLAR_PANEL,
    DOOR,
    RAILING,
    DRAIN,
    STALL,
    HELIPAD,
    DORMER_WINDOW,
    ATTIC_WINDOW,
    BELFRY,
    CLOCK;

    private static final Ink GLASS = Ink.of(Ramp.GLASS).with(Ink.Flag.WINDOW);
    private static final Ink DARK = Ink.of(Ramp.IRON).tone(-1);
    private static final Ink WHITE = Ink.of(Ramp.WHITE);

    @Override
    public Tile draw() {
        return switch (this) {
            case FAN -> fan(5);
            case BIG_FAN -> fan(10);
            case GRILLE -> new Tile(1, 2).fill(Ink.BASE).dot(0, 0, Ink.BASE.tone(-2));
            case LOUVRES ->
                new Tile(16, 4).fill(Ink.BASE).row(0, 0, 16, Ink.BASE.tone(-2)).bar(0, 0, 4, Ink.BASE.tone(-1));
            case ROOFLIGHT ->
                new Tile(12, 16)
                        .fill(Ink.BASE)
                        .rect(1, 1, 10, 14, GLASS.tone(-2))
                        .rect(1, 8, 10, 7, GLASS.tone(-1))
                        .rect(3, 6, 2, 7, GLASS);
            case SOLAR_PANEL ->
                new Tile(12, 16)
                        .fill(Ink.of(Ramp.BLUE).tone(-3))
                        .rect(1, 8, 11, 7, Ink.of(Ramp.BLUE).tone(-2))
                        .bar(0, 0, 16, Ink.of(Ramp.SLATE))
                        .row(0, 15, 12, Ink.of(Ramp.SILVER).tone(-1));
            case DOOR ->
                new Tile(14, 32)
                        .fill(Ink.TRIM.tone(-1))
                        .rect(1, 0, 12, 31, Ink.PAINT.tone(-1))
                        .rect(4, 18, 6, 9, GLASS.tone(-1))
                        .row(10, 14, 2, WHITE);
            case RAILING ->
                new Tile(4, 14)
                        .bar(0, 0, 13, Ink.BASE.tone(-1).with(Ink.Flag.UNLINED))
                        .row(0, 13, 4, Ink.BASE.with(Ink.Flag.UNLINED));
            case DRAIN -> disc(new Tile(7, 7), 3, 3, 3, Ink.BASE.tone(-1)).rect(2, 2, 3, 3, DARK);
            case STALL -> new Tile(40, 8).rect(0, 0, 2, 8, Ink.BASE);
            case HELIPAD -> helipad();
            case DORMER_WINDOW ->
                new Tile(11, 18)
                        .fill(GLASS.tone(-2))
                        .rect(0, 9, 11, 8, GLASS.tone(-1))
                        .rect(1, 11, 2, 4, GLASS)
                        .row(0, 17, 11, DARK)
                        .bar(5, 0, 17, WHITE.tone(-1))
                        .row(0, 8, 11, WHITE);
            case ATTIC_WINDOW ->
                arch(arch(new Tile(15, 17), 0, Ink.TRIM), 2, GLASS.tone(-2))
                        .bar(7, 2, 13, WHITE.tone(-1))
                        .row(2, 8, 11, WHITE.tone(-1));
            case BELFRY -> belfry();
            case CLOCK ->
                disc(disc(new Tile(23, 23), 11, 11, 11, DARK), 11, 11, 9, WHITE.tone(1))
                        .bar(11, 11, 8, DARK)
                        .row(11, 11, 6, DARK);
        };
    }

    @Override
    public Tile drawReduced(int level) {
        return switch (this) {
            case GRILLE -> new Tile(1, 1).fill(Ink.BASE.tone(-1));
            case LOUVRES ->
                level == 1
                        ? new Tile(8, 3).fill(Ink.BASE).row(0, 0, 8, Ink.BASE.tone(-2))
                        : new Tile(1, 1).fill(Ink.BASE.tone(-1));
            case RAILING ->
                new Tile(4, Math.max(1, 14 >> level))
                        .bar(0, 0, 14 >> level, Ink.BASE.tone(-1))
                        .row(0, (14 >> level) - 1, 4, Ink.BASE);
            case STALL -> new Tile(Math.max(1, 40 >> level), 1).dot(0, 0, Ink.BASE.tone(1 - level));
            case SOLAR_PANEL ->
                level == 1
                        ? new Tile(6, 8).fill(Ink.of(Ramp.BLUE).tone(-2)).bar(0, 0, 8, Ink.of(Ramp.SLATE))
                        : new Tile(1, 1).fill(Ink.of(Ramp.BLUE).tone(-2));
            default -> Drawing.super.drawReduced(level);
        };
    }

    private static Tile fan(int radius) {
        Tile tile = new Tile(2 * radius + 2, 2 * radius + 2);
        disc(tile, radius, radius, radius, Ink.BASE.tone(-2));
        disc(tile, radius, radius, radius - 1, DARK);
        Ink blade = Ink.BASE.tone(-2);
        return tile.row(2, radius, 2 * radius - 3, blade)
                .rect(radius, 2, 1, 2 * radius - 3, blade)
                .rect(radius - 1, radius - 1, 3, 3, Ink.BASE.tone(-1));
    }

    private static Tile helipad() {
        Tile tile = new Tile(160, 160).fill(Ink.BASE);
        disc(tile, 80, 80, 66, Ink.of(Ramp.YELLOW).tone(-1));
        disc(tile, 80, 80, 58, Ink.BASE);
        return tile.rect(56, 48, 12, 64, WHITE).rect(92, 48, 12, 64, WHITE).rect(56, 74, 48, 12, WHITE);
    }

    private static Tile belfry() {
        Tile tile = arch(arch(new Tile(21, 44), 0, Ink.TRIM), 2, DARK);
        for (int y = 4; y < 34; y += 4) {
            tile.row(2, y, 17, Ink.of(Ramp.SLATE).tone(-1));
        }
        return tile;
    }

    /** A round-headed shape that fills the tile but for a margin. */
    private static Tile arch(Tile tile, int margin, Ink ink) {
        int half = tile.width() / 2;
        int spring = tile.height() - 1 - half;
        return disc(tile, half, spring, half - margin, ink)
                .rect(margin, margin, tile.width() - 2 * margin, spring - margin, ink);
    }

    private static Tile disc(Tile tile, int x, int y, int radius, Ink ink) {
        for (int row = -radius; row <= radius; row++) {
            int half = (int) Math.sqrt(radius * (radius + 0.8) - row * row);
            tile.row(x - half, y + row, 2 * half + 1, ink);
        }
        return tile;
    }
}
