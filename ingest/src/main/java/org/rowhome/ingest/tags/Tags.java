package org.rowhome.ingest.tags;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;

/** One element's tags, with typed access. A value that cannot be used is reported and read as absent. */
public record Tags(OsmId id, Map<String, String> values, Notices notices) {
    /** The value, or the empty string. */
    String get(String key) {
        return values.getOrDefault(key, "");
    }

    /** Whether the key is there with any value but "no". */
    boolean has(String key) {
        return !get(key).isEmpty() && !get(key).equals("no");
    }

    @Nullable
    String name() {
        return values.get("name");
    }

    @Nullable
    Address address() {
        return has("addr:housenumber") ? new Address(get("addr:housenumber"), get("addr:street")) : null;
    }

    /** A length in metres, or a plain count, up to {@code max}. */
    @Nullable
    Double measure(String key, double max) {
        if (!has(key)) {
            return null;
        }
        Double value = Lengths.metres(get(key));
        if (value == null || value > max) {
            notices.add("value replaced by an estimate: " + key, id);
            return null;
        }
        return value;
    }

    <E extends Enum<E>> @Nullable E oneOf(String key, Class<E> type) {
        String name = get(key).replace('-', '_');
        for (E constant : type.getEnumConstants()) {
            if (constant.name().equalsIgnoreCase(name)) {
                return constant;
            }
        }
        return null;
    }

    public boolean isUnderground() {
        return get("location").equals("underground");
    }

    public boolean isMultipolygon() {
        return get("type").equals("multipolygon");
    }
}
