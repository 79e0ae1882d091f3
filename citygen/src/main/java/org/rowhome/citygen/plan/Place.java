package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Spot;

/** Somewhere that can be asked for by name. A corner is named {@code Spruce Street & South 11th Street}. */
public record Place(Kind kind, String name, Spot at) {
    /** How it is asked for. */
    public enum Kind {
        CORNER,
        ADDRESS,
        NAME
    }
}
