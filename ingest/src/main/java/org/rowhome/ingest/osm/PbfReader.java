package org.rowhome.ingest.osm;

import crosby.binary.Fileformat;
import crosby.binary.Osmformat;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.InflaterInputStream;
import org.rowhome.ingest.projection.GeoBox;

/** Reads the PBF format. */
final class PbfReader {
    private static final double NANO = 1e-9;

    private final Osmformat.PrimitiveBlock block;
    private final String[] strings;
    private final OsmData into;

    private PbfReader(Osmformat.PrimitiveBlock block, OsmData into) {
        this.block = block;
        this.into = into;
        strings = new String[block.getStringtable().getSCount()];
        Arrays.setAll(strings, i -> block.getStringtable().getS(i).toStringUtf8());
    }

    static void read(InputStream stream, OsmData into) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        while (in.available() > 0) {
            Fileformat.BlobHeader header = Fileformat.BlobHeader.parseFrom(exactly(in, in.readInt()));
            Fileformat.Blob blob = Fileformat.Blob.parseFrom(exactly(in, header.getDatasize()));
            InputStream data = blob.hasRaw()
                    ? blob.getRaw().newInput()
                    : new InflaterInputStream(blob.getZlibData().newInput());
            if (header.getType().equals("OSMHeader")) {
                Osmformat.HeaderBBox box = Osmformat.HeaderBlock.parseFrom(data).getBbox();
                into.addBounds(new GeoBox(
                        box.getLeft() * NANO, box.getBottom() * NANO, box.getRight() * NANO, box.getTop() * NANO));
            } else {
                new PbfReader(Osmformat.PrimitiveBlock.parseFrom(data.readAllBytes()), into).readGroups();
            }
        }
    }

    private static byte[] exactly(InputStream in, int length) throws IOException {
        byte[] bytes = in.readNBytes(Math.max(0, length));
        if (bytes.length != length) {
            throw new EOFException();
        }
        return bytes;
    }

    private void readGroups() {
        for (Osmformat.PrimitiveGroup group : block.getPrimitivegroupList()) {
            readDense(group.getDense());
            for (Osmformat.Node node : group.getNodesList()) {
                addNode(node.getId(), node.getLat(), node.getLon(), tags(node.getKeysList(), node.getValsList()));
            }
            group.getWaysList().forEach(this::readWay);
            group.getRelationsList().forEach(this::readRelation);
        }
    }

    private void readDense(Osmformat.DenseNodes dense) {
        long id = 0;
        long lat = 0;
        long lon = 0;
        int next = 0;
        for (int i = 0; i < dense.getIdCount(); i++) {
            id += dense.getId(i);
            lat += dense.getLat(i);
            lon += dense.getLon(i);
            Map<String, String> tags = new HashMap<>();
            while (next < dense.getKeysValsCount() && dense.getKeysVals(next) != 0) {
                tags.put(strings[dense.getKeysVals(next)], strings[dense.getKeysVals(next + 1)]);
                next += 2;
            }
            next++;
            addNode(id, lat, lon, tags);
        }
    }

    private void addNode(long id, long lat, long lon, Map<String, String> tags) {
        int step = block.getGranularity();
        into.addNode(id, (block.getLatOffset() + step * lat) * NANO, (block.getLonOffset() + step * lon) * NANO, tags);
    }

    private void readWay(Osmformat.Way way) {
        LongArrayList nodes = new LongArrayList(way.getRefsCount());
        long node = 0;
        for (int i = 0; i < way.getRefsCount(); i++) {
            node += way.getRefs(i);
            nodes.add(node);
        }
        into.add(new OsmData.Way(way.getId(), nodes, tags(way.getKeysList(), way.getValsList())));
    }

    private void readRelation(Osmformat.Relation relation) {
        LongArrayList ways = new LongArrayList();
        long member = 0;
        for (int i = 0; i < relation.getMemidsCount(); i++) {
            member += relation.getMemids(i);
            if (relation.getTypes(i) == Osmformat.Relation.MemberType.WAY) {
                ways.add(member);
            }
        }
        into.add(new OsmData.Relation(relation.getId(), ways, tags(relation.getKeysList(), relation.getValsList())));
    }

    private Map<String, String> tags(List<Integer> keys, List<Integer> values) {
        Map<String, String> tags = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            tags.put(strings[keys.get(i)], strings[values.get(i)]);
        }
        return tags;
    }
}
