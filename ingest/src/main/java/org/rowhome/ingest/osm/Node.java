package org.rowhome.ingest.osm;

import org.rowhome.ingest.feature.OsmId;

/** A node with its packed position. */
public record Node(long id, long position, TagList tags) {
    public OsmId osmId() {
        return new OsmId(OsmId.Type.NODE, id);
    }
}
