package org.rowhome.ingest.tags;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The keys of which an element needs one to become a feature. */
public final class UsedKeys {
    public static final List<String> OF_NODES =
            join(PointTags.KEYS, List.of("shop", "station", "entrance", "name", "addr:housenumber"));
    public static final List<String> OF_WAYS =
            join(AreaTags.KEYS, WayTags.OTHER_KEYS, List.of("highway", "building", "building:part"));

    private UsedKeys() {}

    @SafeVarargs
    private static List<String> join(List<String>... lists) {
        Set<String> keys = new TreeSet<>();
        for (List<String> list : lists) {
            keys.addAll(list);
        }
        return List.copyOf(keys);
    }
}
