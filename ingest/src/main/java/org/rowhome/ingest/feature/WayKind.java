package org.rowhome.ingest.feature;

/** What a line on the map is. The order matters: ways run from the most important down, and code compares them. */
public enum WayKind {
    MOTORWAY,
    TRUNK,
    PRIMARY,
    SECONDARY,
    TERTIARY,
    RESIDENTIAL,
    LIVING_STREET,
    ALLEY,
    SERVICE,
    DRIVEWAY,
    PARKING_AISLE,
    TRACK,
    PEDESTRIAN,
    SIDEWALK,
    CROSSING,
    FOOTPATH,
    CYCLEWAY,
    STEPS,
    RAIL,
    TRAM,
    STREAM,
    FENCE,
    WALL,
    HEDGE,
    TREE_ROW;

    /** Whether cars drive on it. */
    public boolean isDriven() {
        return compareTo(TRACK) <= 0;
    }

    public boolean hasRails() {
        return this == RAIL || this == TRAM;
    }

    /** Whether it is a public street, with curbs, that divides blocks. */
    public boolean isStreet() {
        return compareTo(ALLEY) <= 0;
    }
}
