package org.rowhome.ingest.osm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A relation, with those of its members that are ways. */
public record Relation(long id, List<Member> members, TagList tags) {
    /** {@code inline} is the member's geometry, where the file gives it inside the relation. */
    public record Member(long way, boolean inner, @Nullable Way inline) {}

    public boolean isMultipolygon() {
        return tags.get("type").equals("multipolygon");
    }
}
