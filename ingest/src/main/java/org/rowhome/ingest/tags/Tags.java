package org.rowhome.ingest.tags;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.Notices;
import org.rowhome.ingest.feature.OsmId;
import org.rowhome.ingest.osm.TagList;
import org.rowhome.ingest.osm.Way;

/** One element's tags, with typed access. A value that cannot be used is reported and read as absent. */
public record Tags(OsmId id, TagList values, Notices notices) {
    private static final int MAX_TEXT_LENGTH = 255;
    private static final List<String> LIFECYCLE_KEYS =
            List.of("proposed", "planned", "razed", "demolished", "destroyed", "removed");

    public static Tags of(Way way, Notices notices) {
        return new Tags(way.osmId(), way.tags(), notices);
    }

    /** A keyword value in lower case, and the first of a list; or the empty string. */
    String get(String key) {
        String value = values.get(key);
        return value.isEmpty() ? value : keyword(value);
    }

    static String keyword(String value) {
        if (isTidy(value)) {
            return value;
        }
        int end = value.indexOf(';');
        if (end >= 0 && value.substring(0, end).isBlank()) {
            return Stream.of(value.split(";", -1))
                    .filter(item -> !item.isBlank())
                    .findFirst()
                    .map(Tags::keyword)
                    .orElse("");
        }
        return (end < 0 ? value : value.substring(0, end))
                .strip()
                .toLowerCase(Locale.ROOT)
                .replace(' ', '_');
    }

    /** Nearly every value is already a keyword, and one pass shows it. */
    private static boolean isTidy(String value) {
        for (int i = 0; i < value.length(); i++) {
            char letter = value.charAt(i);
            if ((letter < '_' || letter > 'z') && (letter < '#' || letter > ':')) {
                return false;
            }
        }
        return true;
    }

    /** Whether the key is there with any value but "no". */
    boolean has(String key) {
        String value = values.get(key);
        return !value.isEmpty() && isYes(keyword(value));
    }

    static boolean isYes(String keyword) {
        return !keyword.isEmpty() && !keyword.equals("no") && !keyword.equals("false") && !keyword.equals("none");
    }

    /** Free text on one line, no longer than OpenStreetMap allows. */
    private String text(String key) {
        String value = values.get(key);
        if (value.isEmpty()) {
            return value;
        }
        StringBuilder text = new StringBuilder(value.length());
        for (int i = 0, count = 0; i < value.length() && count < MAX_TEXT_LENGTH; count++) {
            int letter = value.codePointAt(i);
            text.appendCodePoint(Character.isISOControl(letter) ? ' ' : letter);
            i += Character.charCount(letter);
        }
        return text.toString().strip();
    }

    @Nullable
    String name() {
        String name = text("name");
        return name.isEmpty() ? null : name;
    }

    @Nullable
    Address address() {
        String number = text("addr:housenumber");
        return number.isEmpty() ? null : new Address(number, text(has("addr:street") ? "addr:street" : "addr:place"));
    }

    /** A length from {@code min} to {@code max}. */
    @Nullable
    Double metres(String key, double min, double max) {
        return has(key) ? checked(key, Lengths.metres(values.get(key)), min, max) : null;
    }

    /** A plain number from {@code min} to {@code max}. */
    @Nullable
    Double count(String key, double min, double max) {
        return has(key) ? checked(key, Lengths.number(values.get(key)), min, max) : null;
    }

    @Nullable
    Integer colour(String key) {
        Integer colour = has(key) ? Colours.rgb(get(key)) : null;
        if (colour == null && has(key)) {
            reject(key);
        }
        return colour;
    }

    /** The first of the keys that is present, or else the first. */
    String either(String key, String other) {
        return has(key) || !has(other) ? key : other;
    }

    void reject(String key) {
        notices.add("value replaced by an estimate: " + key, id);
    }

    /** Says so outright. A negative layer or level alone means only "lower than something else". */
    boolean isUnderground() {
        return get("location").equals("underground")
                || get("location").equals("underwater")
                || has("underground")
                || (has("tunnel") && !get("tunnel").equals("building_passage"));
    }

    boolean isIndoors() {
        return has("indoor") || get("location").equals("indoor");
    }

    boolean isPlannedOrGone() {
        for (String key : LIFECYCLE_KEYS) {
            if (get(key).equals("yes")) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is to be seen from the street today. */
    boolean isOnSurface() {
        return !isUnderground() && !isIndoors() && !isPlannedOrGone();
    }

    /** Whether every level that it lists is below the street. */
    boolean isOnBasementLevel() {
        for (String level : values.get("level").split(";", -1)) {
            if (!level.strip().startsWith("-")) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Double checked(String key, @Nullable Double value, double min, double max) {
        if (value == null || value < min || value > max) {
            reject(key);
            return null;
        }
        return value;
    }
}
