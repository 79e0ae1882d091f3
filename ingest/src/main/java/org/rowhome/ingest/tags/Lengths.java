package org.rowhome.ingest.tags;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lengths as mappers type them. */
final class Lengths {
    private static final String NUMBER = "(\\d+(?:\\.\\d+)?)";
    private static final Pattern METRES = Pattern.compile(NUMBER + " ?m?");
    private static final Pattern FEET = Pattern.compile(NUMBER + " ?(?:'|ft) ?(?:" + NUMBER + "\")?");

    private Lengths() {}

    static @Nullable Double metres(String text) {
        Matcher metres = METRES.matcher(text);
        if (metres.matches()) {
            return Double.parseDouble(metres.group(1));
        }
        Matcher feet = FEET.matcher(text);
        if (!feet.matches()) {
            return null;
        }
        return Double.parseDouble(feet.group(1)) * 0.3048
                + (feet.group(2) == null ? 0 : Double.parseDouble(feet.group(2)) * 0.0254);
    }
}
