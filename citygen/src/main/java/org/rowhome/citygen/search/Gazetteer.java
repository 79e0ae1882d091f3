package org.rowhome.citygen.search;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;

/** Finds the place that an {@code at} option means. */
public final class Gazetteer {
    private static final Pattern COORDINATES = Pattern.compile("[-+]?[\\d.]+\\s*,\\s*[-+]?[\\d.]+");
    private static final Pattern AND = Pattern.compile("\\s*&\\s*|\\s+(?i:and)\\s+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private Gazetteer() {}

    /** Finds {@code LAT,LON} or a corner such as {@code Spruce & 11th}; null means the city's home. */
    public static Place find(City city, @Nullable String query) {
        if (query == null) {
            return city.summary().home();
        }
        if (COORDINATES.matcher(query).matches()) {
            return atCoordinates(city, query);
        }
        List<Set<String>> wanted = streets(query);
        return city.store().places(Place.Kind.CORNER).stream()
                .filter(corner -> wanted.size() == 2 && matches(streets(corner.name()), wanted))
                .min(Comparator.comparingInt(corner -> corner.name().length()))
                .orElseThrow(() -> new OptionException(
                        "at",
                        "no place '" + query + "' in this city; try LAT,LON or a corner such as '"
                                + city.summary().home().name() + "'"));
    }

    private static Place atCoordinates(City city, String query) {
        LatLon position = new Option<>("at", "", query, "", Parsers::latLon).get(Map.of());
        return city.summary()
                .transform()
                .toPlan(position)
                .filter(at -> city.summary().frame().contains(at.x(), at.z()))
                .map(at -> new Place(Place.Kind.NAME, query, at))
                .orElseThrow(() -> new OptionException("at", query + " is outside this city (latitude comes first)"));
    }

    private static boolean matches(List<Set<String>> corner, List<Set<String>> wanted) {
        return (corner.get(0).containsAll(wanted.get(0)) && corner.get(1).containsAll(wanted.get(1)))
                || (corner.get(0).containsAll(wanted.get(1)) && corner.get(1).containsAll(wanted.get(0)));
    }

    private static List<Set<String>> streets(String corner) {
        return AND.splitAsStream(corner)
                .map(street -> BETWEEN_WORDS
                        .splitAsStream(street.toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet()))
                .toList();
    }
}
