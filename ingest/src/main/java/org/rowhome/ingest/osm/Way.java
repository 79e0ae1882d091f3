package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.LongList;
import org.rowhome.ingest.feature.OsmId;

/**
 * A way.
 *
 * @param points node ids, some of which the data may lack; or packed positions, if {@code located}
 */
public record Way(long id, LongList points, boolean located, TagList tags) {
    public OsmId osmId() {
        return new OsmId(OsmId.Type.WAY, id);
    }
}
