package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** Ragged patches, each a cell of its own. A few turn a step off wherever the tile is laid, so wide ground shows no repeat. */
final class Mottle {
    /** A tile has this many clusters of patches along each side; an ink has room for 31 clusters. */
    private static final int CLUSTERS = 5;

    private Mottle() {}

    /** A square tile that wraps round. Patches are about {@code patchTexels} across, and {@code size} is a multiple of it. */
    static Tile of(int size, int patchTexels) {
        int patches = size / patchTexels;
        int grain = Math.max(1, patchTexels / 8);
        Tile tile = new Tile(size, size);
        for (int y = 0; y < size; y += grain) {
            for (int x = 0; x < size; x += 2 * grain) {
                Dice dice = Dice.of(x, y);
                // Slow waves bend the patches, and a throw for each grain frays them.
                double across = x + patchTexels * (wave(y, 3, size) + wave(x + y, 5, size) + 0.5 * dice.unit());
                double up = y
                        + patchTexels
                                * (wave(x, 4, size)
                                        + wave(x - y, 7, size)
                                        + 0.5 * dice.on(1).unit());
                int column = Math.floorMod((int) Math.floor(across / patchTexels), patches);
                int row = Math.floorMod((int) Math.floor(up / patchTexels), patches);
                int cluster = 1 + column * CLUSTERS / patches + row * CLUSTERS / patches * CLUSTERS;
                tile.rect(
                        x,
                        y,
                        2 * grain,
                        grain,
                        Ink.BASE.cell(cluster * 8 + Dice.of(column, row).below(8)));
            }
        }
        return tile;
    }

    private static double wave(int at, int times, int size) {
        return 0.3 * StrictMath.sin(2 * Math.PI * times * at / size);
    }
}
