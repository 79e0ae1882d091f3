package org.rowhome.citygen.model.ground;

/** What is painted over what, among faces that lie in one plane. */
final class Layer {
    static final int GROUND = 1;
    static final int SURFACE = 2;
    static final int LOTS = 3;
    static final int FIRST_COVER = 4;
    static final int YARD = 6;
    static final int MARKING = 7;
    static final int PATH = 8;
    static final int CURB = 9;
    static final int RAMP = 10;

    /** On a carriageway, over its {@link #SURFACE}. */
    static final int WEAR = 3;

    static final int PATCH = 4;
    static final int PAINT = 5;
    static final int IRONWORK = 6;

    private Layer() {}
}
