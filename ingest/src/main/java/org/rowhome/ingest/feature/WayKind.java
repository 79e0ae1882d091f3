package org.rowhome.ingest.feature;

/** What a line on the map is. */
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

    /** Whether it is a public street, with curbs, that divides blocks. */
    public boolean isStreet() {
        return compareTo(ALLEY) <= 0;
    }
}
