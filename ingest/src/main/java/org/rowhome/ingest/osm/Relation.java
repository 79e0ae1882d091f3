package org.rowhome.ingest.osm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.OsmId;

/** A relation, with those of its members that are ways. */
public record Relation(long id, List<Member> members, TagList tags) {
    /** {@code inline} is the member's geometry, where the file gives it inside the relation. */
    public record Member(long way, boolean inner, @Nullable Way inline) {}

    public OsmId osmId() {
        return new OsmId(OsmId.Type.RELATION, id);
    }

    public boolean isMultipolygon() {
        return tags.get("type").equals("multipolygon");
    }
}
