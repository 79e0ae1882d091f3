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
record Swatch(Tile tile) {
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
        return IntStream.of(tile.texels()).anyMatch(ink -> (ink >> 16 & 0xFF) != 0);
    }

    /** The part of a skin's paint that shows, so that skins that differ elsewhere share a texture. */
    int paintMask() {
        int mask = 0;
        for (int ink : tile.texels()) {
            int ramp = ink & 0xFF;
            mask |= ramp > 0 && ramp < Ink.FIRST_FIXED_RAMP ? 0xFF << ((ramp - 1) * 8) : 0;
        }
        return mask;
    }

    boolean hasGaps() {
        return IntStream.of(tile.texels()).anyMatch(ink -> (ink & 0xFF) == 0);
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

    /** Indices into {@link #palette}, row by row from the bottom. Each {@code repeat} of a tile has other odd cells. */
    byte[] colours(Skin skin, int repeat) {
        int[] inks = tile.texels();
        byte[] colours = new byte[inks.length];
        for (int i = 0; i < inks.length; i++) {
            colours[i] = i > 0 && inks[i] == inks[i - 1] ? colours[i - 1] : (byte) colour(skin, inks[i], repeat);
        }
        return colours;
    }

    private static int colour(Skin skin, int ink, int repeat) {
        int slot = ink & 0xFF;
        if (slot == 0) {
            return 0;
        }
        int ramp = slot >= Ink.FIRST_FIXED_RAMP ? slot - Ink.FIRST_FIXED_RAMP : skin.paint() >> ((slot - 1) * 8) & 0xFF;
        int step = Ramp.BASE_STEP + (byte) (ink >> 8) + skin.tone() + oddTone(ink >> 16 & 0xFF, repeat);
        return 1 + ramp * Ramp.STEPS + Math.clamp(step, 0, Ramp.STEPS - 1);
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
