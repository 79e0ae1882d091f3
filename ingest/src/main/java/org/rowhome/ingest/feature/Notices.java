package org.rowhome.ingest.feature;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What was skipped or repaired, by reason. Thread-safe, and its report does not depend on the order of arrival. */
public final class Notices {
    private final Map<String, Set<String>> idsByReason = new TreeMap<>();
    private int buildingsOutside;

    /** The reason reads as a heading, such as "building skipped: underground". */
    public synchronized void add(String reason, OsmId id) {
        idsByReason.computeIfAbsent(reason, _ -> new TreeSet<>()).add(id.toString());
    }

    /** These can be millions, so they are counted and not listed. */
    public synchronized void countBuildingOutside() {
        buildingsOutside++;
    }

    /** How many of the files' buildings lie outside the bounds. */
    public synchronized int buildingsOutside() {
        return buildingsOutside;
    }

    public synchronized Map<String, List<String>> byReason() {
        Map<String, List<String>> copy = new TreeMap<>();
        idsByReason.forEach((reason, ids) -> copy.put(reason, List.copyOf(ids)));
        return copy;
    }
}
