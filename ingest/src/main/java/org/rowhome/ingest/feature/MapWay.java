package org.rowhome.ingest.feature;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LineString;

/** A line. One-way traffic runs in the direction of {@code line}. A way that the frame cuts may give several. */
public record MapWay(
        OsmId id,
        LineString line,
        WayKind kind,
        @Nullable String name,
        @Nullable Double widthMetres,
        @Nullable Surface surface,
        Traffic traffic,
        Level level,
        int layer) {
    /** Where it runs. A passage goes through a building at street level; tunnels are left out of the map. */
    public enum Level {
        GROUND,
        BRIDGE,
        PASSAGE
    }

    /** {@code slip} marks a link road between two others. */
    public record Traffic(
            @Nullable Integer lanes, boolean oneWay, boolean slip, boolean roundabout, boolean bikeLane) {}
}
