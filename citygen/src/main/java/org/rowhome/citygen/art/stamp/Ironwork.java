package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/**
 * A railing seen from the side, with nothing between its bars.
 *
 * @param risePx how much higher its left end is than its right, or for a fire escape the height of its stair
 */
public record Ironwork(Kind kind, int width, int risePx) implements Drawing {
    public static final int RAIL_PX = 15;

    /** What it guards. All but a stoop's stand on a slab, whose edge is their lowest rows. */
    public enum Kind {
        STOOP,
        BALCONY,
        GLASS_BALCONY,
        LANDING,
        FIRE_STAIR,
        PORCH
    }

    @Override
    public Tile draw() {
        return drawReduced(0);
    }

    @Override
    public Tile drawReduced(int level) {
        int across = Math.max(1, width >> level);
        int rail = RAIL_PX >> level;
        int rise = risePx >> level;
        Tile tile = new Tile(across, Math.max(1, kind == Kind.FIRE_STAIR ? rise : rail + rise + 1));
        switch (kind) {
            case STOOP -> stoop(tile, rail - 1, rise);
            case GLASS_BALCONY -> {
                tile.rect(0, 0, across, rail, Ink.of(Ramp.GLASS).tone(1))
                        .row(0, rail, across, Inks.WHITE)
                        .rect(0, 0, across, Math.max(1, 4 >> level), Inks.TRIM);
                for (int x = 0; level == 0 && x < across; x += 10) {
                    tile.bar(x, 4, rail - 4, Inks.WHITE.tone(-1));
                }
            }
            case PORCH -> bars(tile, rail - 2, Inks.FRAME.with(Ink.Flag.UNLINED), level);
            case BALCONY -> {
                bars(tile, rail, Inks.IRON, level);
                tile.row(0, rail - 3, level == 0 ? across : 0, Inks.IRON)
                        .rect(0, 0, across, Math.max(1, 3 >> level), Inks.TRIM);
            }
            case LANDING, FIRE_STAIR -> {
                bars(tile, rail, Inks.IRON, level);
                tile.rect(0, 0, across, level == 0 ? 2 : 1, Inks.IRON);
                if (kind == Kind.FIRE_STAIR) {
                    stair(tile, level);
                }
            }
        }
        return tile;
    }

    private static void bars(Tile tile, int rail, Ink ink, int level) {
        for (int x = 0; level < 2 && x < tile.width() - 2; x += 3) {
            tile.bar(x, 0, rail, ink);
        }
        tile.bar(tile.width() - 1, 0, rail, ink)
                .row(0, rail, tile.width(), ink.tone(1))
                .row(0, 0, tile.width(), ink);
    }

    private static void stoop(Tile tile, int rail, int rise) {
        int landing = tile.width() / 3;
        int last = rise;
        for (int x = 0; x < tile.width(); x++) {
            int foot = x <= landing ? rise : rise * (tile.width() - 1 - x) / (tile.width() - 1 - landing);
            if ((tile.width() - 1 - x) % 4 == 0) {
                tile.bar(x, foot, rail, Inks.IRON);
            }
            tile.rect(x, foot + rail, 1, Math.max(1, last - foot), Inks.IRON.tone(1));
            last = foot;
        }
        tile.dot(tile.width() - 1, rail + 1, Inks.BRASS);
    }

    private static void stair(Tile tile, int level) {
        int run = tile.width() * 3 / 5;
        for (int y = 0; y < tile.height(); y++) {
            int x = tile.width() / 5 + y * run / tile.height();
            tile.row(x, y, level > 0 ? 1 : y % 4 == 0 ? 5 : 2, Inks.IRON);
            if (level == 0) {
                tile.dot(x - 1, y + 11, Inks.IRON.tone(1));
            }
        }
    }
}
