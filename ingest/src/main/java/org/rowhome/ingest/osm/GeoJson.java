package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.OsmId;
import tools.jackson.databind.JsonNode;

/** Turns a GeoJSON feature whose properties are OSM tags back into elements. */
final class GeoJson {
    /** Overpass Turbo's {@code way/1}, osmium's {@code w1} and {@code a2}, and osmnx's {@code ('way', 1)}. */
    private static final Pattern ID = Pattern.compile("\\W*(node|way|relation|[nwra])\\W*?(-?\\d{1,18})(?:\\.0)?\\W*");

    private final Sink sink;
    private final @Nullable OsmId id;
    private final List<String> tags = new ArrayList<>();

    private GeoJson(JsonNode feature, Sink sink) {
        this.sink = sink;
        JsonNode properties = feature.path("properties");
        // The edges of an osmnx graph are pieces of ways, so their ids repeat.
        id = properties.has("u") && properties.has("v") ? null : idOf(feature, properties);
        for (Map.Entry<String, JsonNode> tag :
                (properties.path("tags").isObject() ? properties.path("tags") : properties).properties()) {
            JsonNode value = tag.getValue().isArray() ? tag.getValue().path(0) : tag.getValue();
            String text = value.isBoolean() ? (value.asBoolean() ? "yes" : "no") : JsonReader.text(value);
            if (!text.isEmpty() && !text.equalsIgnoreCase("nan")) {
                tags.add(tag.getKey());
                tags.add(text);
            }
        }
    }

    static void read(JsonNode feature, Sink sink) throws IOException {
        new GeoJson(feature, sink).readGeometry(feature.path("geometry"), true);
    }

    private static @Nullable OsmId idOf(JsonNode feature, JsonNode properties) {
        String type = first(properties, "@type", "element_type", "element", "osm_type", "type");
        String number = first(properties, "@id", "osmid", "osm_id", "id");
        for (String spelling : List.of(JsonReader.text(feature.path("id")), number, type + number)) {
            Matcher match = ID.matcher(spelling);
            if (match.matches()) {
                long value = Long.parseLong(match.group(2));
                return switch (match.group(1).charAt(0)) {
                    case 'n' -> new OsmId(OsmId.Type.NODE, value);
                    case 'w' -> new OsmId(OsmId.Type.WAY, value);
                    case 'r' -> new OsmId(OsmId.Type.RELATION, value);
                    default -> new OsmId(value % 2 == 0 ? OsmId.Type.WAY : OsmId.Type.RELATION, value / 2);
                };
            }
        }
        return null;
    }

    private static String first(JsonNode properties, String... keys) {
        return Stream.of(keys)
                .map(key -> JsonReader.text(properties.path(key)))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** {@code alone} is false for one geometry of several, which cannot all take the feature's id. */
    private void readGeometry(JsonNode geometry, boolean alone) throws IOException {
        JsonNode coordinates = geometry.path("coordinates");
        String type = JsonReader.text(geometry.path("type"));
        Iterable<JsonNode> parts = type.startsWith("Multi") ? coordinates : List.of(coordinates);
        boolean onePart = alone && (!type.startsWith("Multi") || coordinates.size() == 1);
        List<Relation.Member> rings = new ArrayList<>();
        for (JsonNode part : parts) {
            if (type.endsWith("Point")) {
                long position = position(part);
                sink.node(number(OsmId.Type.NODE, onePart, LongList.of(position)), position, TagList.of(tags));
            } else if (type.endsWith("LineString")) {
                addWay(positions(part), onePart);
            } else if (type.endsWith("Polygon")) {
                for (int i = 0; i < part.size(); i++) {
                    rings.add(new Relation.Member(0, i > 0, new Way(0, positions(part.path(i)), true, TagList.NONE)));
                }
            }
        }
        if (!rings.isEmpty()) {
            addArea(rings, alone);
        }
        for (JsonNode member : geometry.path("geometries")) {
            readGeometry(member, false);
        }
    }

    private void addWay(LongList points, boolean alone) {
        sink.way(new Way(number(OsmId.Type.WAY, alone, points), points, true, TagList.of(tags)));
    }

    private void addArea(List<Relation.Member> rings, boolean alone) {
        LongList outline = Objects.requireNonNull(rings.getFirst().inline()).points();
        if (rings.size() == 1 && (id == null || id.type() != OsmId.Type.RELATION)) {
            addWay(outline, alone);
        } else {
            List<String> asArea = new ArrayList<>(List.of("type", "multipolygon"));
            asArea.addAll(tags);
            sink.relation(new Relation(number(OsmId.Type.RELATION, alone, outline), rings, TagList.of(asArea)));
        }
    }

    /**
     * The feature's own id or else a negative one from its points, in any order. So a shape that is written twice (osmium
     * gives a closed way as line and as area, osmnx a street in both directions) stays one element.
     */
    private long number(OsmId.Type type, boolean alone, LongList points) {
        if (alone && id != null && id.type() == type) {
            return id.number();
        }
        TagList list = TagList.of(tags);
        long hash = HashCommon.murmurHash3((long) Objects.hash(
                list.get("building"),
                list.get("building:part"),
                list.get("highway"),
                list.get("height"),
                list.get("name")));
        boolean closed = points.size() > 1 && points.getLong(0) == points.getLong(points.size() - 1);
        for (int i = closed ? 1 : 0; i < points.size(); i++) {
            hash += HashCommon.murmurHash3(points.getLong(i));
        }
        return -1 - (hash >>> 12);
    }

    private static LongList positions(JsonNode line) throws IOException {
        LongArrayList points = new LongArrayList(line.size());
        for (JsonNode point : line) {
            points.add(position(point));
        }
        return points;
    }

    private static long position(JsonNode point) throws IOException {
        double lon = JsonReader.degrees(point.path(0));
        double lat = JsonReader.degrees(point.path(1));
        if (Math.abs(lon) > 360 || Math.abs(lat) > 360) {
            throw new IOException("its coordinates, such as " + point
                    + ", are not longitude and latitude; export it as WGS 84 (EPSG:4326)");
        }
        return Positions.of(lat, lon);
    }
}
