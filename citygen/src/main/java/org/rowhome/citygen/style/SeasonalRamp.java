package org.rowhome.citygen.style;

/** Ramps that the season or the weather adds to a style's own. */
public enum SeasonalRamp {
    SNOW,
    GOLD_LEAF,
    ORANGE_LEAF,
    RED_LEAF;

    /** Ramp numbers have six bits. */
    public static final int NUMBERS = 64;

    /** Counted down from the last, to stay clear of the style's. */
    public int number() {
        return NUMBERS - 1 - ordinal();
    }
}
