package org.rowhome.ingest.tags;

import org.locationtech.jts.geom.Geometry;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapBuilding.Use;
import org.rowhome.ingest.feature.RoofShape;

/** Reads buildings. */
public final class BuildingTags {
    private static final double MAX_HEIGHT_METRES = 900;
    private static final double MAX_LEVELS = 200;

    private BuildingTags() {}

    public static boolean isBuilding(Tags tags) {
        return tags.has("building");
    }

    public static MapBuilding read(Tags tags, Geometry footprint) {
        var massing = new MapBuilding.Massing(
                tags.measure("height", MAX_HEIGHT_METRES),
                tags.measure("min_height", MAX_HEIGHT_METRES),
                tags.measure("building:levels", MAX_LEVELS),
                tags.measure("building:min_level", MAX_LEVELS));
        var roof = new MapBuilding.Roof(
                tags.oneOf("roof:shape", RoofShape.class),
                tags.measure("roof:height", MAX_HEIGHT_METRES),
                tags.measure("roof:levels", MAX_LEVELS),
                null,
                tags.get("roof:orientation").equals("across"),
                finish(tags, "roof"));
        return new MapBuilding(
                tags.id(),
                footprint,
                false,
                use(tags),
                massing,
                roof,
                finish(tags, "building"),
                tags.name(),
                tags.address(),
                PointTags.shop(tags));
    }

    private static MapBuilding.Finish finish(Tags tags, String prefix) {
        return new MapBuilding.Finish(tags.oneOf(prefix + ":material", MapBuilding.Material.class), null);
    }

    private static Use use(Tags tags) {
        Use byAmenity = use(tags.get("amenity"));
        return byAmenity == Use.UNKNOWN ? use(tags.get("building")) : byAmenity;
    }

    private static Use use(String value) {
        return switch (value) {
            case "house", "terrace", "detached", "semidetached_house", "bungalow" -> Use.HOUSE;
            case "apartments", "dormitory", "residential" -> Use.APARTMENTS;
            case "retail", "supermarket", "kiosk" -> Use.RETAIL;
            case "office", "commercial" -> Use.OFFICE;
            case "hotel" -> Use.HOTEL;
            case "industrial", "warehouse" -> Use.INDUSTRIAL;
            case "parking" -> Use.PARKING;
            case "shed", "garage", "garages", "hut", "service" -> Use.SHED;
            case "roof", "carport" -> Use.CANOPY;
            case "church", "cathedral", "chapel", "synagogue", "mosque", "temple", "place_of_worship" -> Use.WORSHIP;
            case "school", "college", "university" -> Use.SCHOOL;
            case "hospital" -> Use.HOSPITAL;
            case "civic", "government", "public", "townhall", "courthouse", "library", "theatre", "museum" -> Use.CIVIC;
            default -> Use.UNKNOWN;
        };
    }
}
