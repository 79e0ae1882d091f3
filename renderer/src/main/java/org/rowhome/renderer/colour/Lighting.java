package org.rowhome.renderer.colour;

/** The kinds of light that each ramp has a copy for. The shaders know these by their ordinals. */
public enum Lighting {
    SHADE,
    SUN,
    LAMP_EDGE,
    LAMP_MIDDLE,
    LAMP_HEART,
    EMITTED,
    /** In a room after dark. */
    INDOORS
}
