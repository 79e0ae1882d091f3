package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.ItemVisitor;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Items by their ground boxes. Thread-safe; results come in the order of the list that it was built from. */
public final class SpatialIndex<T> {
    /** Nearly all queries are small, and a narrow tree answers those with fewer comparisons. */
    private static final int NODE_CAPACITY = 4;

    private static final class Found extends IntArrayList implements ItemVisitor {
        @Override
        public void visitItem(Object index) {
            add(((Integer) index).intValue());
        }
    }

    private final List<T> items;
    private final HPRtree tree = new HPRtree(NODE_CAPACITY);

    public SpatialIndex(List<T> items, Function<T, Envelope> envelope) {
        this.items = items;
        for (int i = 0; i < items.size(); i++) {
            tree.insert(envelope.apply(items.get(i)), i);
        }
        tree.build();
    }

    public List<T> items() {
        return items;
    }

    public List<T> near(Envelope area) {
        Found found = new Found();
        tree.query(area, found);
        Arrays.sort(found.elements(), 0, found.size());
        List<T> result = new ArrayList<>(found.size());
        for (int i = 0; i < found.size(); i++) {
            result.add(items.get(found.getInt(i)));
        }
        return result;
    }

    public List<T> near(Envelope area, double texels) {
        Envelope wider = area.copy();
        wider.expandBy(texels);
        return near(wider);
    }
}
