package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Shape;

/** A patch of ground that is not sidewalk. */
public record Cover(Kind kind, Shape shape) {
    /** What it is covered with. */
    public enum Kind {
        YARD,
        LAWN,
        WATER
    }
}
