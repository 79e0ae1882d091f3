package org.rowhome.ingest.tags;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lengths and counts as mappers type them. Of a list ({@code 3;4}) or a range ({@code 3-4}), the largest counts. */
final class Lengths {
    private static final double FOOT_METRES = 0.3048;
    private static final double INCH_METRES = 0.0254;
    private static final int MAX_LENGTH = 64;

    /** Compiled only once a value is more than a bare number, which most are. */
    private static final class Spelling {
        /** A comma before exactly three digits could also group thousands, so it is not understood. */
        private static final String NUMBER = "(\\d+(?:\\.\\d*|,(?!\\d{3}(?!\\d))\\d+)?|\\.\\d+)";

        static final Pattern LENGTH = Pattern.compile("[~≈]?(?:" + NUMBER + " ?[-–] ?)?" + NUMBER
                + " ?(?:(m|met(?:er|re)s?|cm|km|in|[\"”]|′′)|(['′’]|ft|feet|foot)\\.? ?(?:" + NUMBER
                + " ?(?:[\"”]|['′’]{2}|in|inch|inches)?)?)?\\.?");
    }

    private Lengths() {}

    static @Nullable Double metres(String text) {
        return largest(text, true);
    }

    /** A number without a unit. */
    static @Nullable Double number(String text) {
        return largest(text, false);
    }

    private static @Nullable Double largest(String text, boolean unitAllowed) {
        if (text.length() > MAX_LENGTH) {
            return null;
        }
        if (isBare(text)) {
            return Double.parseDouble(text);
        }
        // Full-width digits and no-break spaces become the ordinary ones, and a double prime two single ones.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        Double largest = null;
        for (String item : plain.toLowerCase(Locale.ROOT).split(";", -1)) {
            if (!item.isBlank()) {
                Double value = one(String.join(" ", item.strip().split("\\s+", -1)), unitAllowed);
                if (value == null) {
                    return null;
                }
                largest = largest == null ? value : Math.max(largest, value);
            }
        }
        return largest;
    }

    private static boolean isBare(String text) {
        int point = text.indexOf('.');
        for (int i = 0; i < text.length(); i++) {
            if ((text.charAt(i) < '0' || text.charAt(i) > '9') && (i != point || i == 0)) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static @Nullable Double one(String text, boolean unitAllowed) {
        Matcher match = Spelling.LENGTH.matcher(text);
        if (!match.matches() || (!unitAllowed && (match.group(3) != null || match.group(4) != null))) {
            return null;
        }
        double value = Math.max(parse(match.group(1)), parse(match.group(2)));
        if (match.group(4) != null) {
            return value * FOOT_METRES + parse(match.group(5)) * INCH_METRES;
        }
        return switch (Objects.requireNonNullElse(match.group(3), "m")) {
            case "cm" -> value / 100;
            case "km" -> value * 1000;
            case "in", "\"", "′′", "”" -> value * INCH_METRES;
            default -> value;
        };
    }

    private static double parse(@Nullable String number) {
        return number == null ? 0 : Double.parseDouble(number.replace(',', '.'));
    }
}
