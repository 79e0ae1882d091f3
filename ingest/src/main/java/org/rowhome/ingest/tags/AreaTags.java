package org.rowhome.ingest.tags;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapArea.Kind;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.osm.TagList;

/** Reads land use and water. */
public final class AreaTags {
    /** The keys that can make an area, the most telling first. */
    static final List<String> KEYS =
            List.of("natural", "waterway", "leisure", "amenity", "man_made", "landuse", "place");

    private static final double PIER_WIDTH_METRES = 3;

    private AreaTags() {}

    /** Null for an outline that says nothing about the ground. */
    public static @Nullable Kind kind(Tags tags) {
        if (BuildingTags.isBuildingOrPart(tags) || tags.get("area").equals("no")) {
            return null;
        }
        Kind kind = isPaved(tags) ? Kind.PLAZA : null;
        for (int i = 0; kind == null && i < KEYS.size(); i++) {
            kind = kind(tags.get(KEYS.get(i)));
        }
        if (kind == null
                || !tags.isOnSurface()
                || tags.isOnBasementLevel()
                || tags.get("location").startsWith("roof")) {
            return null;
        }
        return switch (kind) {
            case WATER -> tags.has("covered") ? null : isPool(tags) ? Kind.POOL : Kind.WATER;
            case CAR_PARK ->
                List.of("underground", "rooftop", "multi-storey", "lane").contains(tags.get("parking")) ? null : kind;
            default -> kind;
        };
    }

    public static MapArea read(Tags tags, Kind kind, Geometry shape) {
        return new MapArea(tags.id(), shape, kind, tags.name(), WayTags.surface(tags));
    }

    public static boolean isCoastline(TagList tags) {
        return Tags.keyword(tags.get("natural")).equals("coastline");
    }

    /** For a pier that is mapped as a line. */
    public static double pierWidthMetres(Tags tags) {
        return Objects.requireNonNullElse(tags.metres("width", 0.5, 100), PIER_WIDTH_METRES);
    }

    private static boolean isPaved(Tags tags) {
        String highway = tags.get("highway");
        return (highway.equals("pedestrian") || highway.equals("footway"))
                && (tags.has("area") || tags.id().type() == OsmId.Type.RELATION);
    }

    private static boolean isPool(Tags tags) {
        return tags.get("amenity").equals("fountain")
                || List.of("fountain", "reflecting_pool", "pool").contains(tags.get("water"));
    }

    private static @Nullable Kind kind(String value) {
        return switch (value) {
            case "water", "riverbank", "dock", "basin", "reservoir", "salt_pond" -> Kind.WATER;
            case "swimming_pool", "fountain" -> Kind.POOL;
            case "pier", "breakwater", "groyne" -> Kind.PIER;
            case "park", "dog_park", "recreation_ground", "village_green", "common" -> Kind.PARK;
            case "garden", "allotments", "flowerbed", "plant_nursery" -> Kind.GARDEN;
            case "grass", "meadow", "grassland", "golf_course", "greenfield" -> Kind.GRASS;
            case "wood", "forest", "orchard" -> Kind.WOOD;
            case "scrub", "heath", "shrubbery", "wetland" -> Kind.SCRUB;
            case "farmland", "vineyard" -> Kind.FARMLAND;
            case "beach", "sand", "shingle" -> Kind.SAND;
            case "cemetery", "grave_yard" -> Kind.CEMETERY;
            case "pitch" -> Kind.PITCH;
            case "playground" -> Kind.PLAYGROUND;
            case "square", "marketplace" -> Kind.PLAZA;
            case "parking" -> Kind.CAR_PARK;
            case "railway" -> Kind.RAILWAY;
            case "construction", "brownfield", "quarry", "landfill" -> Kind.CONSTRUCTION;
            case "industrial", "port", "depot", "garages", "works" -> Kind.INDUSTRIAL;
            case "school", "college", "university", "kindergarten", "hospital", "education", "religious" -> Kind.CAMPUS;
            case "residential" -> Kind.RESIDENTIAL;
            case "commercial", "retail" -> Kind.COMMERCIAL;
            default -> null;
        };
    }
}
