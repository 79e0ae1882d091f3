package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;

/** The elements of one or more files. A repeated element replaces the earlier one. */
public final class OsmData {
    private static final double UNITS_PER_DEGREE = 1e7;
    private static final long ABSENT = Long.MIN_VALUE;

    /** A tagged node. */
    public record Node(long id, Map<String, String> tags) {}

    /** A way, whose nodes may be missing from the data. */
    public record Way(long id, LongArrayList nodes, Map<String, String> tags) {}

    /** A relation, with those of its members that are ways. */
    public record Relation(long id, LongArrayList ways, Map<String, String> tags) {}

    private final Long2LongOpenHashMap positions = new Long2LongOpenHashMap();
    private final Map<Long, Node> nodes = new TreeMap<>();
    private final Map<Long, Way> ways = new TreeMap<>();
    private final Map<Long, Relation> relations = new TreeMap<>();
    private @Nullable GeoBox bounds;

    public OsmData() {
        positions.defaultReturnValue(ABSENT);
    }

    void addBounds(GeoBox box) {
        if (box.isValid()) {
            bounds = bounds == null ? box : bounds.union(box);
        }
    }

    void addNode(long id, double lat, double lon, Map<String, String> tags) {
        positions.put(
                id, (Math.round(lat * UNITS_PER_DEGREE) << 32) | (Math.round(lon * UNITS_PER_DEGREE) & 0xFFFFFFFFL));
        if (!tags.isEmpty()) {
            nodes.put(id, new Node(id, tags));
        }
    }

    void add(Way way) {
        ways.put(way.id(), way);
    }

    void add(Relation relation) {
        relations.put(relation.id(), relation);
    }

    public @Nullable LatLon position(long node) {
        long packed = positions.get(node);
        return packed == ABSENT ? null : new LatLon((packed >> 32) / UNITS_PER_DEGREE, (int) packed / UNITS_PER_DEGREE);
    }

    public @Nullable Way way(long id) {
        return ways.get(id);
    }

    public Collection<Node> nodes() {
        return nodes.values();
    }

    public Collection<Way> ways() {
        return ways.values();
    }

    public Collection<Relation> relations() {
        return relations.values();
    }

    /** The bounds that the files state or, failing that, the box round all ways. */
    public Optional<GeoBox> bounds() {
        if (bounds != null) {
            return Optional.of(bounds);
        }
        Envelope box = new Envelope();
        for (Way way : ways.values()) {
            way.nodes()
                    .longStream()
                    .mapToObj(this::position)
                    .filter(Objects::nonNull)
                    .forEach(at -> box.expandToInclude(at.lon(), at.lat()));
        }
        return Optional.of(new GeoBox(box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()))
                .filter(GeoBox::isValid);
    }
}
