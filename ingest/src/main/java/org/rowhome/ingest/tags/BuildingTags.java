package org.rowhome.ingest.tags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapBuilding.Material;
import org.rowhome.ingest.feature.MapBuilding.Use;
import org.rowhome.ingest.feature.RoofShape;
import org.rowhome.ingest.osm.TagList;

/** Reads buildings and their parts. */
public final class BuildingTags {
    private static final double MAX_HEIGHT_METRES = 850;
    private static final double MAX_LEVELS = 170;
    private static final List<String> COMPASS =
            List.of("n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw");

    private BuildingTags() {}

    /** Whether it is tagged as a whole building, standing or not. */
    public static boolean namesABuilding(TagList tags) {
        return !tags.isEmpty() && Tags.isYes(Tags.keyword(tags.get("building")));
    }

    public static boolean isBuildingOrPart(Tags tags) {
        return tags.has("building") || tags.has("building:part");
    }

    /** Why it is not to be seen on the surface; null if it is. */
    public static @Nullable String whyAbsent(Tags tags) {
        boolean gone = switch (type(tags)) {
            case "proposed", "planned", "razed", "demolished", "destroyed", "removed", "dismantled" -> true;
            default -> tags.isPlannedOrGone();
        };
        return gone ? "proposed or razed" : isBuried(tags) ? "underground" : null;
    }

    public static MapBuilding read(Tags tags, Geometry footprint) {
        boolean part = !tags.has("building");
        MapBuilding.Massing massing = massing(tags, part);
        Double roofHeight = below(
                tags, "roof:height", tags.metres("roof:height", 0, MAX_HEIGHT_METRES), massing.heightMetres(), true);
        var roof = new MapBuilding.Roof(
                roofShape(tags.get(tags.either("roof:shape", "building:roof:shape"))),
                roofHeight,
                tags.count("roof:levels", 0, MAX_LEVELS),
                direction(tags),
                tags.get("roof:orientation").equals("across"),
                new MapBuilding.Finish(
                        material(tags.get("roof:material")), tags.colour(tags.either("roof:colour", "roof:color"))));
        var walls = new MapBuilding.Finish(
                material(tags.get(
                        tags.either("building:material", tags.either("building:facade:material", "material")))),
                tags.colour(tags.either("building:colour", tags.either("building:color", "colour"))));
        return new MapBuilding(
                tags.id(),
                footprint,
                part,
                use(tags),
                massing,
                roof,
                walls,
                tags.name(),
                tags.address(),
                PointTags.shop(tags));
    }

    private static String type(Tags tags) {
        return tags.get(tags.either("building", "building:part"));
    }

    /** A layer below zero also marks what stands under a bridge, so it buries only stations and car parks. */
    private static boolean isBuried(Tags tags) {
        if (tags.get("location").equals("underground")
                || tags.has("underground")
                || type(tags).equals("underground")) {
            return true;
        }
        String levels = tags.get("building:levels");
        if (tags.has("height") || (!levels.isEmpty() && !levels.equals("0") && !levels.startsWith("-"))) {
            return false;
        }
        boolean sunken = tags.get("layer").startsWith("-");
        return levels.startsWith("-")
                || tags.isUnderground()
                || tags.isOnBasementLevel()
                || tags.get("parking").equals("underground")
                || (levels.equals("0") && (sunken || tags.has("building:levels:underground")))
                || (sunken
                        && (type(tags).equals("train_station")
                                || type(tags).equals("transportation")
                                || use(tags) == Use.PARKING));
    }

    private static MapBuilding.Massing massing(Tags tags, boolean part) {
        Double height = tags.metres(tags.either("height", "building:height"), part ? 0.1 : 1, MAX_HEIGHT_METRES);
        Double levels = tags.count("building:levels", 0, MAX_LEVELS);
        return new MapBuilding.Massing(
                height,
                below(tags, "min_height", tags.metres("min_height", 0, MAX_HEIGHT_METRES), height, false),
                levels,
                below(tags, "building:min_level", tags.count("building:min_level", 0, MAX_LEVELS), levels, true));
    }

    /** The value, unless it lies above the top that another tag gives. */
    private static @Nullable Double below(
            Tags tags, String key, @Nullable Double value, @Nullable Double top, boolean mayReach) {
        if (value != null && top != null && (mayReach ? value > top : value >= top)) {
            tags.reject(key);
            return null;
        }
        return value;
    }

    private static @Nullable Double direction(Tags tags) {
        String key = tags.either("roof:direction", "roof:slope:direction");
        if (!tags.has(key)) {
            return null;
        }
        int point = COMPASS.indexOf(tags.get(key)
                .replace("north", "n")
                .replace("south", "s")
                .replace("east", "e")
                .replace("west", "w")
                .replace("_", "")
                .replace("-", ""));
        return point >= 0 ? Double.valueOf(point * 22.5) : tags.count(key, 0, 360);
    }

    private static @Nullable RoofShape roofShape(String value) {
        return switch (value.replace('-', '_')) {
            case "flat" -> RoofShape.FLAT;
            case "gabled", "gable", "pitched", "crosspitched", "cross_gabled" -> RoofShape.GABLED;
            case "hipped", "hip", "side_hipped", "hipped_and_gabled" -> RoofShape.HIPPED;
            case "half_hipped", "side_half_hipped" -> RoofShape.HALF_HIPPED;
            case "mansard", "quadruple_saltbox", "double_saltbox" -> RoofShape.MANSARD;
            case "gambrel" -> RoofShape.GAMBREL;
            case "saltbox" -> RoofShape.SALTBOX;
            case "skillion", "lean_to", "shed", "sloped", "monopitch" -> RoofShape.SKILLION;
            case "pyramidal", "pyramid", "spire" -> RoofShape.PYRAMIDAL;
            case "round", "barrel", "arched" -> RoofShape.ROUND;
            case "cone", "conical" -> RoofShape.CONE;
            case "onion" -> RoofShape.ONION;
            case "dome", "half_dome" -> RoofShape.DOME;
            default -> null;
        };
    }

    private static @Nullable Material material(String value) {
        return switch (value) {
            case "brick", "bricks", "clinker" -> Material.BRICK;
            case "stone", "sandstone", "limestone", "granite", "marble", "brownstone", "masonry" -> Material.STONE;
            case "concrete", "reinforced_concrete", "cement_block", "cement", "eternit" -> Material.CONCRETE;
            case "plaster", "stucco", "render", "plastered", "adobe" -> Material.PLASTER;
            case "glass", "mirror", "acrylic_glass" -> Material.GLASS;
            case "metal",
                    "steel",
                    "metal_sheet",
                    "metal_plates",
                    "tin",
                    "zinc",
                    "lead",
                    "aluminium",
                    "corrugated_iron" -> Material.METAL;
            case "wood", "timber", "timber_framing", "thatch", "vinyl" -> Material.WOOD;
            case "tile", "tiles", "roof_tiles", "terracotta" -> Material.TILE;
            case "slate", "shingle", "shingles", "asphalt_shingle" -> Material.SLATE;
            case "copper" -> Material.COPPER;
            case "tar", "tar_paper", "asphalt", "bitumen", "gravel", "roofing_felt" -> Material.TAR;
            case "plants", "grass" -> Material.PLANTS;
            default -> null;
        };
    }

    /** The building's own type says what it looks like, so it outranks what it is used for today. */
    private static Use use(Tags tags) {
        Use use = use(type(tags));
        for (String key : List.of("amenity", "tourism", "building:use")) {
            use = use == Use.UNKNOWN ? use(tags.get(key)) : use;
        }
        return use == Use.UNKNOWN && tags.has("office") ? Use.OFFICE : use;
    }

    private static Use use(String value) {
        return switch (value) {
            case "house",
                    "terrace",
                    "detached",
                    "semidetached_house",
                    "bungalow",
                    "rowhouse",
                    "townhouse",
                    "villa",
                    "farm",
                    "cabin" -> Use.HOUSE;
            case "apartments", "dormitory", "residential" -> Use.APARTMENTS;
            case "retail", "supermarket", "kiosk", "marketplace", "mall" -> Use.RETAIL;
            case "office", "commercial" -> Use.OFFICE;
            case "hotel", "hostel", "motel" -> Use.HOTEL;
            case "industrial", "warehouse", "factory", "manufacture", "hangar", "barn", "storage_tank", "silo" ->
                Use.INDUSTRIAL;
            case "parking" -> Use.PARKING;
            case "shed",
                    "garage",
                    "garages",
                    "hut",
                    "service",
                    "greenhouse",
                    "toilets",
                    "container",
                    "allotment_house",
                    "boathouse" -> Use.SHED;
            case "roof", "carport", "canopy", "shelter" -> Use.CANOPY;
            case "church",
                    "cathedral",
                    "chapel",
                    "synagogue",
                    "mosque",
                    "temple",
                    "shrine",
                    "monastery",
                    "religious",
                    "place_of_worship" -> Use.WORSHIP;
            case "school", "college", "university", "kindergarten" -> Use.SCHOOL;
            case "hospital", "clinic" -> Use.HOSPITAL;
            case "civic",
                    "government",
                    "public",
                    "townhall",
                    "courthouse",
                    "library",
                    "theatre",
                    "museum",
                    "train_station",
                    "fire_station",
                    "police",
                    "community_centre",
                    "arts_centre",
                    "palace",
                    "castle" -> Use.CIVIC;
            default -> Use.UNKNOWN;
        };
    }
}
