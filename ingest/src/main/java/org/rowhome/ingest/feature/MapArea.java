package org.rowhome.ingest.feature;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** Land or water with one use. The shape is a valid polygon or multipolygon, and areas may overlap. */
public record MapArea(
        OsmId id,
        Geometry shape,
        Kind kind,
        @Nullable String name,
        @Nullable Surface surface) {
    /** What the ground is used for. Water includes the sea. */
    public enum Kind {
        WATER,
        POOL,
        PIER,
        PARK,
        GARDEN,
        GRASS,
        WOOD,
        SCRUB,
        FARMLAND,
        SAND,
        CEMETERY,
        PITCH,
        PLAYGROUND,
        PLAZA,
        CAR_PARK,
        RAILWAY,
        CONSTRUCTION,
        INDUSTRIAL,
        CAMPUS,
        RESIDENTIAL,
        COMMERCIAL
    }
}
