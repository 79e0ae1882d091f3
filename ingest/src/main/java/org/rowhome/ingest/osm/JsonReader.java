package org.rowhome.ingest.osm;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Streams Overpass JSON or GeoJSON, holding one element at a time. */
final class JsonReader {
    static final char RECORD_SEPARATOR = 0x1e;

    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private JsonReader() {}

    static void read(InputStream in, Sink sink) throws IOException {
        try (JsonParser parser = JSON.createParser(in)) {
            while (parser.nextToken() != null) {
                readRoot(parser, sink);
            }
        } catch (JacksonException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw new IOException(
                    "the JSON is truncated or malformed"
                            + (e.getLocation() == null
                                    ? ""
                                    : " at line " + e.getLocation().getLineNr()) + ": " + e.getOriginalMessage(),
                    e);
        }
    }

    /** Reads GeoJSON text sequences. Jackson's own switch for their separator misses one at the end of its buffer. */
    static void readSequence(InputStream in, Sink sink) throws IOException {
        read(
                new FilterInputStream(in) {
                    @Override
                    public int read(byte[] bytes, int offset, int length) throws IOException {
                        int count = super.read(bytes, offset, length);
                        for (int i = offset; i < offset + count; i++) {
                            bytes[i] = bytes[i] == RECORD_SEPARATOR ? (byte) ' ' : bytes[i];
                        }
                        return count;
                    }
                },
                sink);
    }

    private static void readRoot(JsonParser parser, Sink sink) throws IOException {
        ObjectNode rest = JSON.createObjectNode();
        boolean listed = false;
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            if (parser.nextToken() == JsonToken.START_ARRAY && (name.equals("elements") || name.equals("features"))) {
                listed = true;
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    JsonNode element = JSON.readTree(parser);
                    if (name.equals("elements")) {
                        OverpassJson.read(element, sink);
                    } else {
                        GeoJson.read(element, sink);
                    }
                }
            } else {
                rest.set(name, JSON.readTree(parser));
            }
        }
        Refusals.checkRemark(text(rest.path("remark")));
        if (text(rest.path("type")).equals("Feature")) {
            GeoJson.read(rest, sink);
        } else if (!listed) {
            throw new IOException("it is JSON, but has neither Overpass's \"elements\" nor GeoJSON's \"features\"");
        }
        JsonNode bounds = rest.path("bounds");
        sink.bounds(Positions.box(
                degrees(bounds.path("minlon")),
                degrees(bounds.path("minlat")),
                degrees(bounds.path("maxlon")),
                degrees(bounds.path("maxlat"))));
    }

    /** A plain value as text; empty for null, a list, an object, or nothing. */
    static String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString() : "";
    }

    static double degrees(JsonNode value) {
        return value.isNull() ? Double.NaN : value.asDouble(Double.NaN);
    }
}
