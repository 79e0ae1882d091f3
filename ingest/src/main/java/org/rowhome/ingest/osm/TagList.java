package org.rowhome.ingest.osm;

import java.util.List;

/** An element's tags as keys and values in turn, which is smaller and quicker than a map for so few. */
public final class TagList {
    static final TagList NONE = new TagList(new String[0]);

    private final String[] pairs;

    /** One bit for each key, by its hash. Most questions are about keys that are absent, and this answers them. */
    private final long keyBits;

    TagList(String[] pairs) {
        this.pairs = pairs;
        long bits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            bits |= 1L << pairs[i].hashCode();
        }
        keyBits = bits;
    }

    public static TagList of(List<String> keysAndValues) {
        return keysAndValues.isEmpty() ? NONE : new TagList(keysAndValues.toArray(new String[0]));
    }

    /** The value, or the empty string. */
    public String get(String key) {
        int hash = key.hashCode();
        if ((keyBits & (1L << hash)) == 0) {
            return "";
        }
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
