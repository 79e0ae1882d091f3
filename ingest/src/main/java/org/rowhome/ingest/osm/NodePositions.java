package org.rowhome.ingest.osm;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;

/** Positions by node id, in many small tables: a single one would need three times its size at the moment it doubles. */
final class NodePositions {
    private static final int TABLES = 64;

    /** Ids that are close together are also used together, so they share a table. */
    private static final int NEIGHBOUR_BITS = 10;

    private final Long2LongOpenHashMap[] tables = new Long2LongOpenHashMap[TABLES];

    NodePositions() {
        for (int i = 0; i < TABLES; i++) {
            tables[i] = new Long2LongOpenHashMap(512);
            tables[i].defaultReturnValue(Positions.MISSING);
        }
    }

    void put(long id, long position) {
        tableOf(id).put(id, position);
    }

    /** {@link Positions#MISSING} for an unknown id. */
    long get(long id) {
        return tableOf(id).get(id);
    }

    private Long2LongOpenHashMap tableOf(long id) {
        return tables[(int) (id >> NEIGHBOUR_BITS) & (TABLES - 1)];
    }
}
