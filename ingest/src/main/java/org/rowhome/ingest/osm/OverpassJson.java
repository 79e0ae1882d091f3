package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Reads the elements of Overpass's and the API's JSON. */
final class OverpassJson {
    private OverpassJson() {}

    static void read(JsonNode element, Sink sink) {
        if (JsonReader.text(element.path("visible")).equals("false")) {
            return;
        }
        long id = element.path("id").asLong(0);
        switch (JsonReader.text(element.path("type"))) {
            case "node" -> sink.node(id, position(element), tags(element));
            case "way" -> sink.way(way(id, element, tags(element)));
            case "relation" -> sink.relation(new Relation(id, members(element), tags(element)));
            default -> {
                // Areas and counts are Overpass's own, and hold no geometry.
            }
        }
    }

    private static Way way(long id, JsonNode element, TagList tags) {
        boolean located = !element.path("geometry").isEmpty();
        JsonNode listed = element.path(located ? "geometry" : "nodes");
        LongArrayList points = new LongArrayList(listed.size());
        for (JsonNode point : listed) {
            points.add(located ? position(point) : point.asLong(0));
        }
        return new Way(id, points, located, tags);
    }

    private static List<Relation.Member> members(JsonNode relation) {
        List<Relation.Member> members = new ArrayList<>();
        for (JsonNode member : relation.path("members")) {
            if (JsonReader.text(member.path("type")).equals("way")) {
                Way inline = way(member.path("ref").asLong(0), member, TagList.NONE);
                members.add(new Relation.Member(
                        inline.id(),
                        JsonReader.text(member.path("role")).equals("inner"),
                        inline.located() ? inline : null));
            }
        }
        return members;
    }

    private static long position(JsonNode point) {
        return Positions.of(JsonReader.degrees(point.path("lat")), JsonReader.degrees(point.path("lon")));
    }

    private static TagList tags(JsonNode element) {
        List<String> pairs = new ArrayList<>();
        for (Map.Entry<String, JsonNode> tag : element.path("tags").properties()) {
            pairs.add(tag.getKey());
            pairs.add(JsonReader.text(tag.getValue()));
        }
        return TagList.of(pairs);
    }
}
