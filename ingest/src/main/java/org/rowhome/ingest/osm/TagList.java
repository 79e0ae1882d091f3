package org.rowhome.ingest.osm;

import java.util.List;

/** An element's tags as keys and values in turn, which is smaller and quicker than a map for so few. */
public final class TagList {
    public static final TagList NONE = new TagList(new String[0]);

    private final String[] pairs;

    TagList(String[] pairs) {
        this.pairs = pairs;
    }

    public static TagList of(List<String> keysAndValues) {
        return keysAndValues.isEmpty() ? NONE : new TagList(keysAndValues.toArray(new String[0]));
    }

    /** The value, or the empty string. */
    public String get(String key) {
        int hash = key.hashCode();
        for (int i = 0; i < pairs.length; i += 2) {
            if (pairs[i].hashCode() == hash && pairs[i].equals(key)) {
                return pairs[i + 1];
            }
        }
        return "";
    }

    public int size() {
        return pairs.length / 2;
    }

    public boolean isEmpty() {
        return pairs.length == 0;
    }
}
