package org.rowhome.citygen.options;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;

/** Parsers for {@link Option}s. Each throws {@link IllegalArgumentException} with what it expected. */
public final class Parsers {
    private Parsers() {}

    public static Function<String, Double> number(long min, long max) {
        String expected = "a number from " + min + " to " + max;
        return text -> {
            double value = numbers(text, 1, expected)[0];
            require(value >= min && value <= max, expected);
            return value;
        };
    }

    public static Function<String, Long> wholeNumber(long min, long max) {
        return text -> {
            boolean fits = text.matches("[-+]?\\d{1,18}") && Long.parseLong(text) >= min && Long.parseLong(text) <= max;
            require(fits, "a whole number from " + min + " to " + max);
            return Long.parseLong(text);
        };
    }

    public static <E extends Enum<E>> Function<String, E> oneOf(Class<E> type) {
        return text -> {
            List<String> names =
                    Stream.of(type.getEnumConstants()).map(Parsers::spelling).toList();
            int index = names.indexOf(text.toLowerCase(Locale.ROOT));
            require(index >= 0, "one of " + String.join(", ", names));
            return type.getEnumConstants()[index];
        };
    }

    /** A constant as users type it, in options and in styles. */
    public static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static boolean onOrOff(String text) {
        require(text.matches("(?i)true|on|yes|false|off|no|"), "true or false");
        return !text.matches("(?i)false|off|no");
    }

    public static LatLon latLon(String text) {
        double[] pair = numbers(text, 2, "LAT,LON in degrees");
        LatLon position = new LatLon(pair[0], pair[1]);
        require(position.isOnEarth(), "LAT,LON in degrees");
        return position;
    }

    public static GeoBox geoBox(String text) {
        String expected = "W,S,E,N in degrees, with west before east and south before north";
        double[] sides = numbers(text, 4, expected);
        GeoBox box = new GeoBox(sides[0], sides[1], sides[2], sides[3]);
        require(box.isValid(), expected);
        return box;
    }

    /** Numbers between commas. */
    public static double[] numbers(String text, int count, String expected) {
        String[] parts = text.split(",", -1);
        require(parts.length == count, expected);
        try {
            return Stream.of(parts)
                    .mapToDouble(part -> new BigDecimal(part.strip()).doubleValue())
                    .toArray();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(expected, e);
        }
    }

    public static void require(boolean condition, String expected) {
        if (!condition) {
            throw new IllegalArgumentException(expected);
        }
    }
}
