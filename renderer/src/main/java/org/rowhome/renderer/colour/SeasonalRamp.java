package org.rowhome.renderer.colour;

import org.rowhome.renderer.shot.Conditions;

/** Ramps that the season or the weather adds to a style's own. */
public enum SeasonalRamp {
    SNOW,
    GOLD_LEAF,
    ORANGE_LEAF,
    RED_LEAF;

    /** Ramp numbers have six bits. */
    static final int NUMBERS = 64;

    /** Counted down from the last, to stay clear of the style's. */
    public int number() {
        return NUMBERS - 1 - ordinal();
    }

    boolean isNeeded(Conditions conditions) {
        return this == SNOW
                ? conditions.weather() == Conditions.Weather.SNOW
                : conditions.season() == Conditions.Season.AUTUMN;
    }
}
