package org.rowhome.ingest.fetch;

import java.util.Locale;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.tags.UsedKeys;

/** Asks for everything that a city is made from. */
final class OverpassQuery {
    static final int TIMEOUT_SECONDS = 180;

    private OverpassQuery() {}

    /** The global box makes the reply state its bounds. Ways and multipolygons come whole, in id order. */
    static String of(GeoBox box) {
        StringBuilder query = new StringBuilder(String.format(
                Locale.ROOT,
                "[out:xml][timeout:%d][bbox:%.7f,%.7f,%.7f,%.7f];\n(\n",
                TIMEOUT_SECONDS,
                box.south(),
                box.west(),
                box.north(),
                box.east()));
        UsedKeys.OF_NODES.forEach(key -> query.append("node[\"" + key + "\"];\n"));
        UsedKeys.OF_WAYS.forEach(key -> query.append("way[\"" + key + "\"];\n"));
        UsedKeys.OF_WAYS.forEach(key -> query.append("relation[\"type\"=\"multipolygon\"][\"" + key + "\""
                + (key.equals("place") ? "=\"square\"" : "") + "];\n"));
        return query.append(");\n(._;>;);\nout body;\n").toString();
    }
}
