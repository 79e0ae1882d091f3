package org.rowhome.citygen.plan;

import java.util.SortedMap;
import java.util.TreeMap;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.ingest.projection.GeoBox;

/**
 * What is known of a city without opening any of its cells.
 *
 * @param frame {@code bounds} in the plan
 * @param home where a shot looks by default
 */
public record Summary(
        long seed, GridTransform transform, GeoBox bounds, Shape frame, Place home, SortedMap<String, Integer> counts) {
    public Summary counting(String what, int count) {
        SortedMap<String, Integer> more = new TreeMap<>(counts);
        more.put(what, count);
        return new Summary(seed, transform, bounds, frame, home, more);
    }
}
