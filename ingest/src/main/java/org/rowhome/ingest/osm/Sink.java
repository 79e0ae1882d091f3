package org.rowhome.ingest.osm;

import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.projection.GeoBox;

/** Takes a file's elements, in the file's order. */
interface Sink {
    default void bounds(GeoBox box) {}

    default void node(long id, long position, TagList tags) {}

    default void way(Way way) {}

    default void relation(Relation relation) {}

    /** Hears of an element that could not be read. */
    default void unreadable(OsmId id) {}

    /** Whether any element with an id in this range matters. A reader that has an index skips the rest. */
    default boolean wants(OsmId.Type type, long firstId, long lastId) {
        return true;
    }
}
