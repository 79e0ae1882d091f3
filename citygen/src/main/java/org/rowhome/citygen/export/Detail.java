package org.rowhome.citygen.export;

/** How much of a city a model export holds. Textures have 16 texels per metre at each. */
public enum Detail {
    /** Buildings with their roofs and with windows as texture, streets and curbs. */
    LOW(3),
    /** Also props, and the larger parts of facades. */
    MEDIUM(1),
    /** Everything. */
    HIGH(0);

    private final int level;

    Detail(int level) {
        this.level = level;
    }

    /** The level at which things are meshed. */
    public int level() {
        return level;
    }

    public boolean hasProps() {
        return this != LOW;
    }
}
