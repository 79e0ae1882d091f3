package org.rowhome.ingest.tags;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LineString;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** Reads streets, paths, rails and barriers. */
public final class WayTags {
    static final List<String> OTHER_KEYS = List.of("railway", "barrier", "natural", "waterway");
    private static final List<String> BIKE_KEYS =
            List.of("cycleway", "cycleway:right", "cycleway:left", "cycleway:both");
    private static final double RIVER_WIDTH_METRES = 8;

    private WayTags() {}

    /** Null for a way that is nothing to draw as a line. */
    public static @Nullable WayKind kind(Tags tags) {
        WayKind kind = tags.has("area") ? null : highway(tags);
        for (int i = 0; kind == null && i < OTHER_KEYS.size(); i++) {
            kind = otherLine(tags.get(OTHER_KEYS.get(i)), tags);
        }
        return kind != null && tags.isOnSurface() ? kind : null;
    }

    public static MapWay read(Tags tags, WayKind kind, LineString line) {
        Double lanes = tags.count("lanes", 1, 20);
        boolean roundabout = tags.get("junction").equals("roundabout")
                || tags.get("junction").equals("circular");
        String oneWay = tags.get("oneway");
        boolean backwards = oneWay.equals("-1") || oneWay.equals("reverse");
        boolean forwards = oneWay.isEmpty()
                ? roundabout || kind == WayKind.MOTORWAY
                : List.of("yes", "true", "1").contains(oneWay);
        boolean bikeLane = false;
        for (String key : BIKE_KEYS) {
            bikeLane |= tags.get(key).equals("lane") || tags.get(key).equals("track");
        }
        var traffic = new MapWay.Traffic(
                lanes == null ? null : lanes.intValue(),
                forwards || backwards,
                tags.get("highway").endsWith("_link"),
                roundabout,
                bikeLane);
        MapWay.Level level = tags.has("bridge")
                ? MapWay.Level.BRIDGE
                : tags.has("tunnel") || "yes".equals(tags.get("covered")) ? MapWay.Level.PASSAGE : MapWay.Level.GROUND;
        Double width = tags.metres("width", 0.01, kind == WayKind.STREAM ? 500 : 60);
        if (width == null && List.of("river", "canal").contains(tags.get("waterway"))) {
            width = RIVER_WIDTH_METRES;
        }
        return new MapWay(
                tags.id(),
                backwards ? line.reverse() : line,
                kind,
                tags.name(),
                width,
                surface(tags),
                traffic,
                level,
                layer(tags));
    }

    static @Nullable Surface surface(Tags tags) {
        return switch (tags.get("surface")) {
            case "asphalt", "chipseal" -> Surface.ASPHALT;
            case "concrete", "concrete:plates", "concrete:lanes" -> Surface.CONCRETE;
            case "sett", "cobblestone", "unhewn_cobblestone", "cobblestone:flattened" -> Surface.SETTS;
            case "brick", "bricks" -> Surface.BRICK;
            case "paving_stones", "stone", "granite" -> Surface.PAVERS;
            case "gravel", "fine_gravel", "compacted", "pebblestone" -> Surface.GRAVEL;
            case "dirt", "earth", "ground", "unpaved", "mud", "sand", "clay", "woodchips" -> Surface.EARTH;
            case "grass", "grass_paver", "artificial_turf" -> Surface.GRASS;
            default -> null;
        };
    }

    private static int layer(Tags tags) {
        String text = tags.get("layer");
        Double size = Lengths.number(text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text);
        return size == null || size > 9 ? 0 : size.intValue() * (text.startsWith("-") ? -1 : 1);
    }

    private static @Nullable WayKind highway(Tags tags) {
        return switch (tags.get("highway").replace("_link", "")) {
            case "motorway" -> WayKind.MOTORWAY;
            case "trunk" -> WayKind.TRUNK;
            case "primary" -> WayKind.PRIMARY;
            case "secondary" -> WayKind.SECONDARY;
            case "tertiary" -> WayKind.TERTIARY;
            case "residential", "unclassified", "road", "busway" -> WayKind.RESIDENTIAL;
            case "living_street" -> WayKind.LIVING_STREET;
            case "service", "raceway" -> service(tags);
            case "track" -> WayKind.TRACK;
            case "pedestrian" -> WayKind.PEDESTRIAN;
            case "footway", "path", "bridleway" -> footway(tags);
            case "cycleway" -> tags.get("cycleway").equals("crossing") ? WayKind.CROSSING : WayKind.CYCLEWAY;
            case "steps" -> WayKind.STEPS;
            default -> null;
        };
    }

    private static WayKind service(Tags tags) {
        return switch (tags.get("service")) {
            case "driveway", "drive-through" -> WayKind.DRIVEWAY;
            case "parking_aisle" -> WayKind.PARKING_AISLE;
            case "alley" -> WayKind.ALLEY;
            default -> tags.has("name") ? WayKind.ALLEY : WayKind.SERVICE;
        };
    }

    private static WayKind footway(Tags tags) {
        return switch (tags.get(tags.either("footway", "path"))) {
            case "sidewalk" -> WayKind.SIDEWALK;
            case "crossing", "traffic_island" -> WayKind.CROSSING;
            default -> WayKind.FOOTPATH;
        };
    }

    private static @Nullable WayKind otherLine(String value, Tags tags) {
        return switch (value) {
            case "rail", "light_rail", "narrow_gauge", "preserved", "funicular" -> WayKind.RAIL;
            // A subway is buried unless it is raised, or mapped in the open at or above the ground.
            case "subway" -> tags.has("bridge") || !tags.get("layer").startsWith("-") ? WayKind.RAIL : null;
            case "tram" -> WayKind.TRAM;
            case "fence", "railing" -> WayKind.FENCE;
            case "wall", "city_wall", "retaining_wall" -> tags.has("building") ? null : WayKind.WALL;
            case "hedge" -> WayKind.HEDGE;
            case "tree_row" -> WayKind.TREE_ROW;
            case "stream", "river", "canal" -> WayKind.STREAM;
            default -> null;
        };
    }
}
