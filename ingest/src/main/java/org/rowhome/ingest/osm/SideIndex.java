package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;

/**
 * For each id, on which sides of a box the element lies wholly, as four bits. Neighbouring ids mostly agree, so only the
 * changes are kept. An id that was never added reads as the one before it.
 */
final class SideIndex {
    /** The ids did not arrive in rising order. */
    static final class UnsortedException extends RuntimeException {}

    private final LongArrayList starts = new LongArrayList(new long[] {Long.MIN_VALUE});
    private final IntArrayList sides = new IntArrayList(new int[] {0});
    private long lastId = Long.MIN_VALUE;
    private int lastSides;
    private boolean inUse;

    // The run that was found last, where the next id most likely lies too.
    private long foundStart = 1;
    private long foundEnd;
    private int foundSides;

    void add(long id, int bits) {
        if (id < lastId || inUse) {
            throw new UnsortedException();
        }
        lastId = id;
        if (bits != lastSides) {
            lastSides = bits;
            starts.add(id);
            sides.add(bits);
        }
    }

    int sidesOf(long id) {
        if (id < foundStart || id >= foundEnd) {
            inUse = true;
            int found = Arrays.binarySearch(starts.elements(), 0, starts.size(), id);
            int run = found >= 0 ? found : -found - 2;
            foundStart = starts.getLong(run);
            foundEnd = run + 1 < starts.size() ? starts.getLong(run + 1) : Long.MAX_VALUE;
            foundSides = sides.getInt(run);
        }
        return foundSides;
    }
}
