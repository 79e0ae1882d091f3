package org.rowhome.ingest.feature;

import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/**
 * A building, or one part of one.
 *
 * @param footprint a valid polygon or multipolygon
 * @param shop what is sold here, when the outline itself is tagged as a shop
 */
public record MapBuilding(
        OsmId id,
        Geometry footprint,
        boolean part,
        Use use,
        Massing massing,
        Roof roof,
        Finish walls,
        @Nullable String name,
        @Nullable Address address,
        @Nullable ShopKind shop) {
    /** What the building is for. A canopy is a roof with no walls. */
    public enum Use {
        UNKNOWN,
        HOUSE,
        APARTMENTS,
        RETAIL,
        OFFICE,
        HOTEL,
        INDUSTRIAL,
        PARKING,
        SHED,
        CANOPY,
        WORSHIP,
        SCHOOL,
        HOSPITAL,
        CIVIC
    }

    /** {@code heightMetres} runs to the top of the roof; {@code levels} does not count those in the roof. */
    public record Massing(
            @Nullable Double heightMetres,
            @Nullable Double minHeightMetres,
            @Nullable Double levels,
            @Nullable Double minLevel) {}

    /**
     * What is known of the roof.
     *
     * @param directionDegrees the compass bearing that the main slope faces
     * @param across whether the ridge is parallel to the shorter side
     */
    public record Roof(
            @Nullable RoofShape shape,
            @Nullable Double heightMetres,
            @Nullable Double levels,
            @Nullable Double directionDegrees,
            boolean across,
            Finish finish) {}

    /** The colour is 0xRRGGBB. */
    public record Finish(
            @Nullable Material material, @Nullable Integer colour) {}

    /** What a wall or roof is made of. */
    public enum Material {
        BRICK,
        STONE,
        CONCRETE,
        PLASTER,
        GLASS,
        METAL,
        WOOD,
        TILE,
        SLATE,
        COPPER,
        TAR,
        PLANTS
    }
}
