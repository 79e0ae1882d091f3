package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.projection.GeoBox;

/** The elements of one or more files. A repeated element replaces the earlier one, but a bare one erases nothing. */
public final class OsmData implements Sink {
    private final NodePositions positions = new NodePositions();
    private final Long2ObjectOpenHashMap<Node> nodes = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Way> ways = new Long2ObjectOpenHashMap<>();
    private final Long2ObjectOpenHashMap<Relation> relations = new Long2ObjectOpenHashMap<>();
    private final List<GeoBox> bounds = new ArrayList<>();
    private final Notices notices = new Notices();
    private final Limits limits;
    private boolean everyFileHasBounds = true;
    private @Nullable List<Way> waysInOrder;

    OsmData(Limits limits) {
        this.limits = limits;
    }

    /** Runs the reading of one file, and notes whether it stated its bounds. */
    void addFile(Runnable reading) {
        int before = bounds.size();
        reading.run();
        everyFileHasBounds &= bounds.size() > before;
    }

    @Override
    public void bounds(GeoBox box) {
        if (box.isValid()) {
            bounds.add(box);
            limits.stated(box);
        }
    }

    @Override
    public void node(long id, long position, TagList tags) {
        if (position == Positions.MISSING) {
            unreadable(new OsmId(OsmId.Type.NODE, id));
        } else if (limits.admitNode(tags)) {
            positions.put(id, position);
            if (!tags.isEmpty()) {
                nodes.put(id, new Node(id, position, tags));
            }
        }
    }

    @Override
    public void way(Way way) {
        waysInOrder = null;
        Way earlier = ways.get(way.id());
        if (earlier != null) {
            Way shape = way.points().isEmpty()
                            || (way.located() && !earlier.points().isEmpty() && earlier.located())
                    ? earlier
                    : way;
            ways.put(
                    way.id(),
                    new Way(
                            way.id(),
                            shape.points(),
                            shape.located(),
                            way.tags().isEmpty() ? earlier.tags() : way.tags()));
        } else if (limits.admitOutline(way.points().size(), way.tags())) {
            ways.put(way.id(), way);
        }
    }

    @Override
    public void relation(Relation relation) {
        Relation earlier = relations.get(relation.id());
        if (earlier != null) {
            relations.put(
                    relation.id(),
                    new Relation(
                            relation.id(),
                            relation.members().isEmpty() ? earlier.members() : relation.members(),
                            relation.tags().isEmpty() ? earlier.tags() : relation.tags()));
            return;
        }
        int points = 0;
        for (Relation.Member member : relation.members()) {
            points += member.inline() == null ? 1 : member.inline().points().size();
        }
        if (limits.admitOutline(points, relation.tags())) {
            relations.put(relation.id(), relation);
        }
    }

    @Override
    public void unreadable(OsmId id) {
        if (limits.admitOutline(0, TagList.NONE)) {
            notices.add("element skipped: unreadable position or reference", id);
        }
    }

    boolean hasNode(long id) {
        return positions.get(id) != Positions.MISSING;
    }

    /** The way's packed positions, with {@link Positions#MISSING} for each node that the data lacks. */
    public long[] positions(Way way) {
        LongList points = way.points();
        long[] found = points.toLongArray();
        if (!way.located()) {
            for (int i = 0; i < found.length; i++) {
                found[i] = positions.get(found[i]);
            }
        }
        return found;
    }

    /** Null for a member that the data lacks. */
    public @Nullable Way wayOf(Relation.Member member) {
        Way way = ways.get(member.way());
        return member.inline() == null || (way != null && way.located()) ? way : member.inline();
    }

    /** The tagged nodes, in id order. */
    public List<Node> nodes() {
        return inIdOrder(nodes);
    }

    public List<Way> ways() {
        if (waysInOrder == null) {
            waysInOrder = inIdOrder(ways);
        }
        return waysInOrder;
    }

    public List<Relation> relations() {
        return inIdOrder(relations);
    }

    /** The box round all the bounds that the files state. */
    public Optional<GeoBox> statedBounds() {
        return bounds.stream().reduce(GeoBox::union);
    }

    public boolean everyFileHasBounds() {
        return everyFileHasBounds;
    }

    public Notices notices() {
        return notices;
    }

    private static <T> List<T> inIdOrder(Long2ObjectOpenHashMap<T> elements) {
        long[] ids = elements.keySet().toLongArray();
        Arrays.sort(ids);
        List<T> ordered = new ArrayList<>(ids.length);
        for (long id : ids) {
            ordered.add(elements.get(id));
        }
        return ordered;
    }
}
