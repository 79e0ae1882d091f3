package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Shape;

/** A patch of a block that is not its sidewalk. Where covers overlap, the later one shows. */
public record Cover(Kind kind, Shape shape) {
    /** What it is covered with. */
    public enum Kind {
        /** Open country, verges, and the ground between detached houses. */
        MEADOW,
        /** The paved inside of a block, where nothing more is known. */
        YARD,
        FIELD,
        /** Railway land and building sites. */
        GRAVEL,
        WOOD,
        /** Parks and mown grass. */
        LAWN,
        CEMETERY,
        SAND,
        PLAZA,
        /** Boards: a pier, or a house's deck. */
        DECK,
        CAR_PARK,
        /** One house's back or front garden. */
        GARDEN,
        /** One house's paved back yard. */
        PATIO,
        /** Planted with flowers and shrubs. */
        BED,
        PLAYGROUND,
        PITCH,
        COURT,
        /** A pool or fountain basin, level with the ground. Open water is {@link Water}. */
        WATER,
        /** Sidewalk that runs on up to a facade. */
        FORECOURT
    }
}
