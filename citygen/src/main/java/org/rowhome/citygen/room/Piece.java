package org.rowhome.citygen.room;

import org.rowhome.citygen.style.Ramp;

/** Furniture in its place. */
public record Piece(Furniture kind, Rect area, Side back, Ramp accent) {
    /** A side of a rectangle, as seen from the street. */
    public enum Side {
        REAR,
        LEFT,
        FRONT,
        RIGHT
    }

    /** {@code u} and {@code v} are the low corner of its area. */
    static Piece at(Furniture kind, int u, int v, Side back, Ramp accent) {
        boolean turned = back == Side.LEFT || back == Side.RIGHT;
        return new Piece(
                kind,
                new Rect(u, v, u + (turned ? kind.depth() : kind.width()), v + (turned ? kind.width() : kind.depth())),
                back,
                accent);
    }
}
