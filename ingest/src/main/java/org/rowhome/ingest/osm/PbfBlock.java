package org.rowhome.ingest.osm;

import crosby.binary.Osmformat;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.rowhome.ingest.feature.OsmId;

/** The elements of one PBF block. */
final class PbfBlock {
    /** PBF counts in billionths of a degree. */
    static final double NANO = 1e-9;

    /** The lowest and highest id of one type. */
    record IdRange(OsmId.Type type, long first, long last) {}

    private final int number;
    private final Osmformat.PrimitiveBlock block;
    private final String[] strings;
    private final LongArrayList nodeIds = new LongArrayList();
    private final LongArrayList nodePositions = new LongArrayList();
    private final ArrayList<TagList> nodeTags = new ArrayList<>();
    private final List<Way> ways = new ArrayList<>();
    private final List<Relation> relations = new ArrayList<>();

    PbfBlock(int number, byte[] bytes) throws IOException {
        this.number = number;
        block = Osmformat.PrimitiveBlock.parseFrom(bytes);
        Osmformat.StringTable table = block.getStringtable();
        strings = new String[table.getSCount()];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = table.getS(i).toStringUtf8();
        }
        for (Osmformat.PrimitiveGroup group : block.getPrimitivegroupList()) {
            readDense(group.getDense());
            for (Osmformat.Node node : group.getNodesList()) {
                addNode(
                        node.getId(),
                        node.getLat(),
                        node.getLon(),
                        tags(node.getKeysCount(), node::getKeys, node::getVals));
            }
            for (Osmformat.Way way : group.getWaysList()) {
                ways.add(way(way));
            }
            for (Osmformat.Relation relation : group.getRelationsList()) {
                relations.add(relation(relation));
            }
        }
    }

    int number() {
        return number;
    }

    void deliver(Sink sink) {
        long[] ids = nodeIds.elements();
        long[] positions = nodePositions.elements();
        for (int i = 0; i < nodeIds.size(); i++) {
            sink.node(ids[i], positions[i], nodeTags.get(i));
        }
        for (Way way : ways) {
            sink.way(way);
        }
        for (Relation relation : relations) {
            sink.relation(relation);
        }
    }

    List<IdRange> idRanges() {
        List<IdRange> ranges = new ArrayList<>();
        addRange(ranges, OsmId.Type.NODE, nodeIds.toLongArray());
        addRange(ranges, OsmId.Type.WAY, ways.stream().mapToLong(Way::id).toArray());
        addRange(
                ranges,
                OsmId.Type.RELATION,
                relations.stream().mapToLong(Relation::id).toArray());
        return ranges;
    }

    private static void addRange(List<IdRange> ranges, OsmId.Type type, long[] ids) {
        long first = Long.MAX_VALUE;
        long last = Long.MIN_VALUE;
        for (long id : ids) {
            first = Math.min(first, id);
            last = Math.max(last, id);
        }
        if (ids.length > 0) {
            ranges.add(new IdRange(type, first, last));
        }
    }

    private void readDense(Osmformat.DenseNodes dense) {
        int count = dense.getIdCount();
        int tagEnd = dense.getKeysValsCount();
        nodeIds.ensureCapacity(count);
        nodePositions.ensureCapacity(count);
        nodeTags.ensureCapacity(count);
        long id = 0;
        long lat = 0;
        long lon = 0;
        int next = 0;
        for (int i = 0; i < count; i++) {
            id += dense.getId(i);
            lat += dense.getLat(i);
            lon += dense.getLon(i);
            int start = next;
            while (next < tagEnd && dense.getKeysVals(next) != 0) {
                next += 2;
            }
            TagList tags = TagList.NONE;
            if (next > start) {
                String[] pairs = new String[next - start];
                for (int k = 0; k < pairs.length; k++) {
                    pairs[k] = strings[dense.getKeysVals(start + k)];
                }
                tags = new TagList(pairs);
            }
            next++;
            addNode(id, lat, lon, tags);
        }
    }

    private void addNode(long id, long lat, long lon, TagList tags) {
        nodeIds.add(id);
        nodePositions.add(position(lat, lon));
        nodeTags.add(tags);
    }

    private long position(long lat, long lon) {
        int step = block.getGranularity();
        return Positions.of((block.getLatOffset() + step * lat) * NANO, (block.getLonOffset() + step * lon) * NANO);
    }

    private Way way(Osmformat.Way way) {
        boolean located = way.getLatCount() > 0;
        long[] points = new long[way.getRefsCount()];
        long node = 0;
        long lat = 0;
        long lon = 0;
        for (int i = 0; i < points.length; i++) {
            if (located) {
                lat += way.getLat(i);
                lon += way.getLon(i);
                points[i] = position(lat, lon);
            } else {
                node += way.getRefs(i);
                points[i] = node;
            }
        }
        return new Way(
                way.getId(), LongArrayList.wrap(points), located, tags(way.getKeysCount(), way::getKeys, way::getVals));
    }

    private Relation relation(Osmformat.Relation relation) {
        List<Relation.Member> members = new ArrayList<>();
        long member = 0;
        for (int i = 0; i < relation.getMemidsCount(); i++) {
            member += relation.getMemids(i);
            if (relation.getTypes(i) == Osmformat.Relation.MemberType.WAY) {
                members.add(new Relation.Member(member, strings[relation.getRolesSid(i)].equals("inner"), null));
            }
        }
        return new Relation(
                relation.getId(), members, tags(relation.getKeysCount(), relation::getKeys, relation::getVals));
    }

    private TagList tags(int count, IntUnaryOperator keys, IntUnaryOperator values) {
        String[] pairs = new String[2 * count];
        for (int i = 0; i < count; i++) {
            pairs[2 * i] = strings[keys.applyAsInt(i)];
            pairs[2 * i + 1] = strings[values.applyAsInt(i)];
        }
        return new TagList(pairs);
    }
}
