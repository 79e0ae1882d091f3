package org.rowhome.citygen.art;

import org.rowhome.citygen.style.Ramp;

/**
 * One texel of a tile, as four bytes from low to high: ramp, tone, cell and flags.
 *
 * <p>The ramp byte is 0 for nothing, 1 to 4 for a slot that the face's paint fills, and 8 and up for a fixed ramp. The
 * tone is signed steps along the ramp. Texels of one cell (a brick, a slab) get lighter or darker together by a hash of
 * their place; cells that differ only in their low three bits do so in clusters.
 */
public record Ink(int bits) {
    public static final Ink CLEAR = new Ink(0);
    public static final Ink BASE = slot(0);
    public static final Ink TRIM = slot(1);
    public static final Ink PAINT = slot(2);
    public static final int FIRST_FIXED_RAMP = 8;

    /** What a texel is, beyond its colour. The shaders know these by their ordinals. */
    public enum Flag {
        WINDOW,
        FOLIAGE,
        GLOWS,
        WATER,
        /** Never outlined. */
        UNLINED,
        /** A line that stays one pixel wide where a texel is wider than a pixel. */
        THIN
    }

    public static Ink slot(int slot) {
        return new Ink(1 + slot);
    }

    public static Ink of(Ramp ramp) {
        return new Ink(FIRST_FIXED_RAMP + ramp.ordinal());
    }

    /** Lighter, or darker for a negative number of steps. */
    public Ink tone(int steps) {
        return new Ink((bits & ~0xFF00) | (((bits >> 8) + steps) & 0xFF) << 8);
    }

    public Ink cell(int cell) {
        return new Ink((bits & ~0xFF0000) | (cell & 0xFF) << 16);
    }

    public Ink with(Flag flag) {
        return new Ink(bits | 1 << (24 + flag.ordinal()));
    }
}
