package org.rowhome.ingest.osm;

import java.io.IOException;

/** What the readers say of a file that holds something other than a map. */
final class Refusals {
    static final String CHANGE_FILE =
            "it is a change file, not a map; apply it to an extract with 'osmium apply-changes'";
    static final String HISTORY_FILE =
            "it is a history file, with several versions of each element; take one moment with 'osmium time-filter FILE -o city.osm.pbf'";

    private Refusals() {}

    /** Overpass reports a failure inside a reply that otherwise looks whole. */
    static void checkRemark(String remark) throws IOException {
        if (remark.contains("error") || remark.contains("timed out")) {
            throw new IOException("Overpass gave up before the data was complete (" + remark.strip()
                    + "); download it again, with a smaller area or a longer [timeout:]");
        }
    }

    static boolean isWebPage(String text) {
        return (text.contains("<!doctypehtml") || text.contains("<html")) && !text.contains("<osm");
    }

    /** {@code head} is how an unreadable file starts, and {@code text} the visible ASCII of that in lower case. */
    static String whatItIs(String head, String text) {
        if (head.isBlank()) {
            return "the file is empty";
        } else if (head.startsWith("o5m2", 3)) {
            return "it is in the o5m format; convert it with 'osmium cat FILE -o city.osm.pbf'";
        } else if (head.startsWith("o5c2", 3)) {
            return CHANGE_FILE;
        } else if (head.startsWith("PK")) {
            return "it is a zip archive; unpack it, and give the .osm or .osm.pbf file (shapefiles are not read)";
        } else if (isWebPage(text)) {
            return "it is a web page, probably a server's error message; open it in a browser, and download the data again";
        } else if (head.startsWith("version https://git-lfs")) {
            return "it is a Git LFS pointer; get the data with 'git lfs pull'";
        }
        return "it is not OpenStreetMap data (expected PBF, XML, Overpass JSON or GeoJSON)";
    }
}
