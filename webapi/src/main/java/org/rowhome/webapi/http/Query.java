package org.rowhome.webapi.http;

import jakarta.servlet.http.HttpServletRequest;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.rowhome.citygen.options.Option;
import org.rowhome.ingest.error.OptionException;

/** A request's query string. It is read here, and never by the container, which would take an upload for a form. */
final class Query {
    private static final Set<String> PLACES = Set.of("at", "q");

    private Query() {}

    /** Refuses parameters that are unknown, repeated or hold control characters. */
    static Map<String, String> of(HttpServletRequest request, List<Option<?>> known) {
        Map<String, String> values = new LinkedHashMap<>();
        String previous = "";
        for (String pair :
                Objects.requireNonNullElse(request.getQueryString(), "").split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = decode(parts[0], parts[0]);
            if (parts.length == 1
                    && PLACES.contains(previous)
                    && known.stream().noneMatch(option -> option.name().equals(name))) {
                throw new OptionException(
                        previous, "an & ends a parameter; write a corner as Spruce+and+11th, or its & as %26");
            }
            previous = name;
            if (values.put(name, parts.length == 2 ? decode(name, parts[1]) : "") != null) {
                throw new OptionException(name, "it is given twice");
            }
        }
        if (known.isEmpty() && !values.isEmpty()) {
            throw new OptionException(values.keySet().iterator().next(), "this request takes no parameters");
        }
        Option.refuseUnknown(values, known);
        return values;
    }

    /** The values of some of the options. */
    static Map<String, String> only(Map<String, String> values, List<Option<?>> options) {
        Map<String, String> some = new LinkedHashMap<>(values);
        some.keySet().retainAll(options.stream().map(Option::name).toList());
        return some;
    }

    private static String decode(String name, String encoded) {
        try {
            String text = URLDecoder.decode(encoded, StandardCharsets.UTF_8);
            if (text.chars().anyMatch(Character::isISOControl)) {
                throw new OptionException(name, "it holds a control character");
            }
            return text;
        } catch (IllegalArgumentException e) {
            throw new OptionException(name, "a % must be followed by two hex digits; write it as %25");
        }
    }
}
