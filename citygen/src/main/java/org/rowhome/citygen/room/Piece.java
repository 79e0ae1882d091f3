package org.rowhome.citygen.room;

import org.rowhome.citygen.geo.Spot;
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

    /** A position along its back and out from it, as U and V. */
    public Spot spot(int along, int out) {
        return switch (back) {
            case REAR -> new Spot(area.u0() + along, area.v1() - out);
            case LEFT -> new Spot(area.u0() + out, area.v0() + along);
            case FRONT -> new Spot(area.u1() - along, area.v0() + out);
            case RIGHT -> new Spot(area.u1() - out, area.v1() - along);
        };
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
