package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.Relation;
import org.rowhome.ingest.osm.Way;
import org.rowhome.ingest.tags.AreaTags;
import org.rowhome.ingest.tags.BuildingTags;
import org.rowhome.ingest.tags.Tags;

/**
 * The ways that bound one building or area, and the tags that say what it is.
 *
 * @param ways those members that the data has
 * @param outerMissing whether it lacks one that is not a hole
 */
record Outline(Tags tags, List<Way> ways, boolean outerMissing, boolean innerMissing) {
    static Outline of(Way way, Tags tags) {
        return new Outline(tags, List.of(way), false, false);
    }

    /**
     * A multipolygon's outline. Old data tags the outer way instead of the relation, or both.
     *
     * @param standsFor gets the ids of the ways that are not features of their own
     */
    static Outline of(Relation relation, OsmData data, Set<Long> standsFor) {
        List<Way> ways = new ArrayList<>();
        List<Way> outers = new ArrayList<>();
        boolean outerMissing = false;
        boolean innerMissing = false;
        for (Relation.Member member : relation.members()) {
            Way way = data.wayOf(member);
            if (way == null) {
                outerMissing |= !member.inner();
                innerMissing |= member.inner();
            } else {
                ways.add(way);
                if (!member.inner()) {
                    outers.add(way);
                }
            }
        }
        Tags tags = new Tags(relation.osmId(), relation.tags(), data.notices());
        if (outers.size() == 1 && !outerMissing) {
            Tags outer = Tags.of(outers.getFirst(), data.notices());
            if (relation.tags().size() == 1 && (BuildingTags.isBuildingOrPart(outer) || AreaTags.kind(outer) != null)) {
                standsFor.add(outer.id().number());
                tags = outer;
            } else if (BuildingTags.namesABuilding(relation.tags()) && BuildingTags.namesABuilding(outer.values())) {
                standsFor.add(outer.id().number());
                data.notices().add("building merged: its multipolygon has the same outline", outer.id());
            }
        }
        return new Outline(tags, ways, outerMissing, innerMissing);
    }
}
