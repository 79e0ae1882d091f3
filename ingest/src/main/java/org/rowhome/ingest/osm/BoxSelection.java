package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.List;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.tags.BuildingTags;

/**
 * Keeps only what can reach into a box, from files in id order. An element is dropped when all of it lies beyond one side,
 * so a road that crosses the box without a node in it, or a lake all round it, is kept. Later scans fetch the members and
 * nodes that the kept elements have outside.
 */
final class BoxSelection implements Sink {
    private static final int ALL_SIDES = 0b1111;

    private final GeoBox box;
    private final OsmData data;
    private final SideIndex nodeSides = new SideIndex();
    private final SideIndex waySides = new SideIndex();

    private BoxSelection(GeoBox box, OsmData data) {
        this.box = box;
        this.data = data;
    }

    static OsmData read(List<OsmFile> files, GeoBox bbox, Limits limits) {
        OsmData data = new OsmData(limits);
        // The frame's straight edges stray a little from the box's parallels.
        GeoBox box = bbox.grown(10 + 10 * bbox.kilometresAcross());
        files.forEach(file -> file.scan(new BoxSelection(box, data)));
        limits.requireAllAdmitted();

        LongOpenHashSet ways = new LongOpenHashSet();
        data.relations()
                .forEach(relation -> relation.members().stream()
                        .filter(member -> data.wayOf(member) == null)
                        .forEach(member -> ways.add(member.way())));
        complete(files, OsmId.Type.WAY, ways, data);

        LongOpenHashSet nodes = new LongOpenHashSet();
        data.ways().stream()
                .filter(way -> !way.located())
                .flatMapToLong(way -> way.points().longStream())
                .filter(node -> !data.hasNode(node))
                .forEach(nodes::add);
        complete(files, OsmId.Type.NODE, nodes, data);
        limits.requireAllAdmitted();
        return data;
    }

    @Override
    public void node(long id, long position, TagList tags) {
        int sides = sidesOf(position);
        nodeSides.add(id, sides);
        if (sides == 0) {
            data.node(id, position, tags);
        } else {
            countIfBuilding(tags);
        }
    }

    @Override
    public void way(Way way) {
        int sides = sidesOf(way);
        waySides.add(way.id(), sides);
        if (sides == 0) {
            data.way(way);
        } else {
            countIfBuilding(way.tags());
        }
    }

    @Override
    public void relation(Relation relation) {
        if (!relation.isMultipolygon() && !BuildingTags.namesABuilding(relation.tags())) {
            return;
        }
        int sides = ALL_SIDES;
        for (Relation.Member member : relation.members()) {
            sides &= member.inline() == null ? waySides.sidesOf(member.way()) : sidesOf(member.inline());
        }
        if (sides == 0) {
            data.relation(relation);
        } else {
            countIfBuilding(relation.tags());
        }
    }

    @Override
    public void unreadable(OsmId id) {
        data.unreadable(id);
    }

    private void countIfBuilding(TagList tags) {
        if (BuildingTags.namesABuilding(tags)) {
            data.notices().countBuildingOutside();
        }
    }

    private int sidesOf(Way way) {
        LongList points = way.points();
        int sides = ALL_SIDES;
        for (int i = 0; i < points.size(); i++) {
            sides &= way.located() ? sidesOf(points.getLong(i)) : nodeSides.sidesOf(points.getLong(i));
        }
        return sides;
    }

    private int sidesOf(long position) {
        double lat = Positions.lat(position);
        double lon = Positions.lon(position);
        return position == Positions.MISSING
                ? ALL_SIDES
                : (lon < box.west() ? 1 : 0)
                        | (lon > box.east() ? 2 : 0)
                        | (lat < box.south() ? 4 : 0)
                        | (lat > box.north() ? 8 : 0);
    }

    /** Adds the geometry of the wanted elements. They lie outside, so their own tags have been dealt with. */
    private static void complete(List<OsmFile> files, OsmId.Type wantedType, LongOpenHashSet wanted, OsmData data) {
        if (wanted.isEmpty()) {
            return;
        }
        long[] sorted = wanted.toLongArray();
        Arrays.sort(sorted);
        Sink completion = new Sink() {
            @Override
            public boolean wants(OsmId.Type type, long firstId, long lastId) {
                int found = Arrays.binarySearch(sorted, firstId);
                return type == wantedType
                        && (found >= 0 || (-found - 1 < sorted.length && sorted[-found - 1] <= lastId));
            }

            @Override
            public void node(long id, long position, TagList tags) {
                if (wantedType == OsmId.Type.NODE && wanted.contains(id)) {
                    data.node(id, position, TagList.NONE);
                }
            }

            @Override
            public void way(Way way) {
                if (wantedType == OsmId.Type.WAY && wanted.contains(way.id())) {
                    data.way(new Way(way.id(), way.points(), way.located(), TagList.NONE));
                }
            }
        };
        files.forEach(file -> file.scan(completion));
    }
}
