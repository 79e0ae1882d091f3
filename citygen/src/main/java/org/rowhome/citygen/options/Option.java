package org.rowhome.citygen.options;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.error.OptionException;

/**
 * One named option.
 *
 * @param label what its value looks like in help, such as {@code W,S,E,N}; {@link #SWITCH} for one that is on or off
 * @param fallback the default, as it would be typed; null if there is none
 * @param parser throws {@link IllegalArgumentException} saying what it expected
 */
public record Option<T>(String name, String label, @Nullable String fallback, String help, Function<String, T> parser) {
    public static final String SWITCH = "true|false";

    public Optional<T> find(Map<String, String> values) {
        String text = values.getOrDefault(name, fallback);
        try {
            return Optional.ofNullable(text).map(String::strip).map(parser);
        } catch (IllegalArgumentException e) {
            throw new OptionException(name, "expected " + e.getMessage() + ", not '" + text + "'");
        }
    }

    /** For an option that has a default. */
    public T get(Map<String, String> values) {
        return find(values).orElseThrow();
    }

    public static void refuseUnknown(Map<String, String> values, List<Option<?>> known) {
        List<String> names = known.stream().map(Option::name).toList();
        for (String name : values.keySet()) {
            if (!names.contains(name)) {
                throw new OptionException(name, "no such option; there are " + String.join(", ", names));
            }
        }
    }
}
