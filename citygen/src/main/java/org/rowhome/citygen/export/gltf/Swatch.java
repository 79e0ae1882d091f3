package org.rowhome.citygen.export.gltf;

import java.util.List;
import java.util.stream.IntStream;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/** A tile, and the colour that a skin gives each of its texels in sunlight. */
final class Swatch {
    private final Tile tile;
    private final int paintMask;
    private final boolean varied;

    Swatch(Tile tile) {
        this.tile = tile;
        int mask = 0;
        int cells = 0;
        for (int ink : tile.texels()) {
            int ramp = ink & 0xFF;
            mask |= ramp > 0 && ramp < Ink.FIRST_FIXED_RAMP ? 0xFF << ((ramp - 1) * 8) : 0;
            cells |= ink >> 16 & 0xFF;
        }
        paintMask = mask;
        varied = cells != 0;
    }

    /** Clear, and then each ramp's steps. */
    static int[] palette(Style style) {
        IntStream steps =
                style.ramps().values().stream().flatMap(List::stream).mapToInt(hex -> Integer.parseInt(hex, 16));
        return IntStream.concat(IntStream.of(0x808080), steps).toArray();
    }

    int width() {
        return tile.width();
    }

    int height() {
        return tile.height();
    }

    boolean isVaried() {
        return varied;
    }

    /** The part of a skin's paint that shows, so that skins that differ elsewhere share a texture. */
    int paintUsed(Skin skin) {
        return skin.paint() & paintMask;
    }

    /** At full density, but of the size that a mesh of a lower level gave it: trimmed if that is near, or else enlarged. */
    Swatch fittedTo(Tile meshed, int level) {
        int width = meshed.width() << level;
        int height = meshed.height() << level;
        if (width == width() && height == height()) {
            return this;
        }
        boolean near = Math.abs(width - width()) <= 1 << level && Math.abs(height - height()) <= 1 << level;
        Tile fitted = new Tile(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                fitted.texels()[y * width + x] =
                        (near ? tile.at(x + (width() - width) / 2, y) : meshed.at(x >> level, y >> level)).bits();
            }
        }
        return new Swatch(fitted);
    }

    /** An index into {@link #palette}. Each {@code repeat} of a tile has other odd cells. */
    int colour(Skin skin, int x, int y, int repeat) {
        int ink = tile.texels()[y * tile.width() + x];
        int slot = ink & 0xFF;
        if (slot == 0) {
            return 0;
        }
        int ramp = slot >= Ink.FIRST_FIXED_RAMP ? slot - Ink.FIRST_FIXED_RAMP : skin.paint() >> ((slot - 1) * 8) & 0xFF;
        int step = Ramp.BASE_STEP + (byte) (ink >> 8) + skin.tone() + oddTone(ink >> 16 & 0xFF, repeat);
        return 1 + ramp * Ramp.STEPS + Math.max(0, Math.min(Ramp.STEPS - 1, step));
    }

    private static int oddTone(int cell, int repeat) {
        if (cell == 0) {
            return 0;
        }
        boolean inCluster = Dice.of(repeat, cell >> 3).chance(0.17);
        Dice dice = Dice.of(repeat, cell + 256L);
        return !dice.chance(inCluster ? 0.39 : 0.023) ? 0 : dice.on(1).chance(0.25) ? 1 : -1;
    }
}
