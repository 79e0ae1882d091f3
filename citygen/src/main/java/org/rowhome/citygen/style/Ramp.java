package org.rowhome.citygen.style;

import org.rowhome.citygen.options.Parsers;

/** The colour ramps that every style defines, because code asks for them by name. A style may add more. */
public enum Ramp {
    ASPHALT,
    SIDEWALK,
    CONCRETE,
    GRANITE,
    EARTH,
    GRASS,
    LEAF,
    LEAF_LIGHT,
    BLOSSOM,
    WATER,
    WOOD,
    BRICK,
    STONE,
    STUCCO,
    WHITE,
    IRON,
    SILVER,
    SLATE,
    GLASS,
    GLOW,
    SKIN,
    RED,
    YELLOW,
    GREEN,
    TEAL,
    BLUE,
    PLUM;

    /** Colours in a ramp, darkest first. */
    public static final int STEPS = 7;

    /** The step of a sunlit wall. */
    public static final int BASE_STEP = 4;

    /** As many as fit in a palette of 256 that keeps a few entries for itself. */
    public static final int MAX_RAMPS = 36;

    /** Its key in a style file. */
    public String key() {
        return Parsers.spelling(this);
    }
}
