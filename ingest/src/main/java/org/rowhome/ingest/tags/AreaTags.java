package org.rowhome.ingest.tags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.feature.MapArea.Kind;

/** Reads land use and water. */
public final class AreaTags {
    private static final List<String> KEYS = List.of("natural", "leisure", "amenity", "landuse", "place", "man_made");

    private AreaTags() {}

    /** Null for an outline that says nothing about the ground. */
    public static @Nullable Kind kind(Tags tags) {
        for (String key : KEYS) {
            Kind kind = kind(tags.get(key));
            if (kind != null) {
                return kind;
            }
        }
        return tags.get("highway").equals("pedestrian") && (tags.has("area") || tags.isMultipolygon())
                ? Kind.PLAZA
                : null;
    }

    public static MapArea read(Tags tags, Kind kind, Geometry shape) {
        return new MapArea(tags.id(), shape, kind, tags.name(), WayTags.surface(tags));
    }

    private static @Nullable Kind kind(String value) {
        return switch (value) {
            case "water", "basin", "reservoir" -> Kind.WATER;
            case "swimming_pool", "fountain" -> Kind.POOL;
            case "pier" -> Kind.PIER;
            case "park", "dog_park", "recreation_ground" -> Kind.PARK;
            case "garden", "allotments" -> Kind.GARDEN;
            case "grass", "meadow", "grassland" -> Kind.GRASS;
            case "wood", "forest" -> Kind.WOOD;
            case "scrub" -> Kind.SCRUB;
            case "farmland" -> Kind.FARMLAND;
            case "beach", "sand" -> Kind.SAND;
            case "cemetery", "grave_yard" -> Kind.CEMETERY;
            case "pitch" -> Kind.PITCH;
            case "playground" -> Kind.PLAYGROUND;
            case "square" -> Kind.PLAZA;
            case "parking" -> Kind.CAR_PARK;
            case "railway" -> Kind.RAILWAY;
            case "construction" -> Kind.CONSTRUCTION;
            case "industrial" -> Kind.INDUSTRIAL;
            case "school", "university", "hospital" -> Kind.CAMPUS;
            case "residential" -> Kind.RESIDENTIAL;
            case "commercial", "retail" -> Kind.COMMERCIAL;
            default -> null;
        };
    }
}
