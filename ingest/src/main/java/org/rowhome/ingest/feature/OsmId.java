package org.rowhome.ingest.feature;

import java.util.Locale;

/** Where a feature came from, written as {@code way/123}. */
public record OsmId(Type type, long number) {
    /** The three kinds of element. */
    public enum Type {
        NODE,
        WAY,
        RELATION
    }

    /** One number that is unique across the three types. */
    public long key() {
        return number * 4 + type.ordinal();
    }

    @Override
    public String toString() {
        return type.name().toLowerCase(Locale.ROOT) + "/" + number;
    }
}
