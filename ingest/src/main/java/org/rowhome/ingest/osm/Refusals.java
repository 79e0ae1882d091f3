package org.rowhome.ingest.osm;

import java.io.IOException;

/** What several readers say of a file that holds something other than a map. */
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
}
