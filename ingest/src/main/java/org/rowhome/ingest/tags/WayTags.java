package org.rowhome.ingest.tags;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.LineString;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** Reads streets, paths, rails and barriers. */
public final class WayTags {
    private WayTags() {}

    /** Null for a way that is nothing to draw as a line. */
    public static @Nullable WayKind kind(Tags tags) {
        if (tags.get("tunnel").equals("yes") || tags.has("area")) {
            return null;
        }
        return switch (tags.get("highway").replace("_link", "")) {
            case "motorway" -> WayKind.MOTORWAY;
            case "trunk" -> WayKind.TRUNK;
            case "primary" -> WayKind.PRIMARY;
            case "secondary" -> WayKind.SECONDARY;
            case "tertiary" -> WayKind.TERTIARY;
            case "residential", "unclassified" -> WayKind.RESIDENTIAL;
            case "living_street" -> WayKind.LIVING_STREET;
            case "service" -> service(tags);
            case "track" -> WayKind.TRACK;
            case "pedestrian" -> WayKind.PEDESTRIAN;
            case "footway", "path" -> footway(tags);
            case "cycleway" -> WayKind.CYCLEWAY;
            case "steps" -> WayKind.STEPS;
            default -> otherLine(tags);
        };
    }

    public static MapWay read(Tags tags, WayKind kind, LineString line) {
        Double lanes = tags.measure("lanes", 20);
        boolean roundabout = tags.get("junction").equals("roundabout");
        boolean bikeLane = Stream.of("cycleway", "cycleway:right", "cycleway:left", "cycleway:both")
                .map(tags::get)
                .anyMatch(value -> value.equals("lane") || value.equals("track"));
        var traffic = new MapWay.Traffic(
                lanes == null ? null : lanes.intValue(),
                tags.has("oneway") || roundabout,
                tags.get("highway").endsWith("_link"),
                roundabout,
                bikeLane);
        MapWay.Level level = tags.has("bridge")
                ? MapWay.Level.BRIDGE
                : tags.has("tunnel") ? MapWay.Level.PASSAGE : MapWay.Level.GROUND;
        int layer = tags.get("layer").matches("-?\\d") ? Integer.parseInt(tags.get("layer")) : 0;
        return new MapWay(
                tags.id(),
                tags.get("oneway").equals("-1") ? line.reverse() : line,
                kind,
                tags.name(),
                tags.measure("width", 100),
                surface(tags),
                traffic,
                level,
                layer);
    }

    static @Nullable Surface surface(Tags tags) {
        return switch (tags.get("surface")) {
            case "sett", "cobblestone", "unhewn_cobblestone" -> Surface.SETTS;
            case "bricks" -> Surface.BRICK;
            case "paving_stones" -> Surface.PAVERS;
            case "dirt", "ground", "unpaved" -> Surface.EARTH;
            default -> tags.oneOf("surface", Surface.class);
        };
    }

    private static WayKind service(Tags tags) {
        return switch (tags.get("service")) {
            case "driveway" -> WayKind.DRIVEWAY;
            case "parking_aisle" -> WayKind.PARKING_AISLE;
            case "alley" -> WayKind.ALLEY;
            default -> tags.has("name") ? WayKind.ALLEY : WayKind.SERVICE;
        };
    }

    private static WayKind footway(Tags tags) {
        return switch (tags.get("footway")) {
            case "sidewalk" -> WayKind.SIDEWALK;
            case "crossing" -> WayKind.CROSSING;
            default -> WayKind.FOOTPATH;
        };
    }

    private static @Nullable WayKind otherLine(Tags tags) {
        return switch (tags.get("railway") + tags.get("barrier") + tags.get("natural") + tags.get("waterway")) {
            case "rail" -> WayKind.RAIL;
            case "tram" -> WayKind.TRAM;
            case "fence" -> WayKind.FENCE;
            case "wall" -> WayKind.WALL;
            case "hedge" -> WayKind.HEDGE;
            case "tree_row" -> WayKind.TREE_ROW;
            case "stream" -> WayKind.STREAM;
            default -> null;
        };
    }
}
