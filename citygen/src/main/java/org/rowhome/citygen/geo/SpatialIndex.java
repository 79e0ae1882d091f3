package org.rowhome.citygen.geo;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.hprtree.HPRtree;

/** Items by their ground boxes. Thread-safe; results come in the order of the list that it was built from. */
public final class SpatialIndex<T> {
    private final List<T> items;
    private final HPRtree tree = new HPRtree();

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
        IntArrayList found = new IntArrayList();
        tree.query(area, index -> found.add(((Integer) index).intValue()));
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
