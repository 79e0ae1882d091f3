package org.rowhome.citygen.search;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;

/** Finds places by coordinates, corner, address or name. */
public final class Gazetteer {
    private static final Pattern COORDINATES = Pattern.compile("\\(?\\s*([-+]?[\\d.]+\\s*,\\s*[-+]?[\\d.]+)\\s*\\)?");
    private static final Pattern AND = Pattern.compile("[&/@+]|\\s(?i:and|at)\\s");
    private static final int MAX_QUERY_LENGTH = 200;
    private static final int SUGGESTIONS = 3;
    private static final double MIN_LIKENESS = 0.45;

    private record Match(Place place, double likeness) {}

    private Gazetteer() {}

    /** The one place that a query means; null means the city's home. A miss is refused with suggestions. */
    public static Place find(City city, @Nullable String query) {
        if (query == null || query.isBlank()) {
            return city.summary().home();
        }
        return exact(city, query).findFirst().orElseThrow(() -> {
            List<String> similar = search(city, query, SUGGESTIONS).stream()
                    .map(place -> "'" + place.name() + "'")
                    .toList();
            String hint = similar.isEmpty()
                    ? "try LAT,LON, an address, a name or a corner"
                    : "did you mean " + String.join(" or ", similar) + "?";
            return new OptionException("at", "no place '" + query + "' in this city; " + hint);
        });
    }

    /** Places for a search box, best first: those that match, and then those that nearly do. */
    public static List<Place> search(City city, String query, int limit) {
        Likeness likeness = new Likeness(Words.of(query));
        Stream<Place> similar = Stream.of(Place.Kind.values())
                .flatMap(kind -> city.store().places(kind).stream())
                .map(place -> new Match(place, likeness.of(place.name())))
                .filter(match -> match.likeness() >= MIN_LIKENESS)
                .sorted(Comparator.comparingDouble((Match match) -> -match.likeness())
                        .thenComparingInt(match -> match.place().name().length()))
                .map(Match::place);
        Set<String> named = new HashSet<>();
        return Stream.concat(exact(city, query), similar)
                .filter(place -> named.add(place.name()))
                .limit(limit)
                .toList();
    }

    /** Lazy, so that a corner is found without reading the addresses. */
    private static Stream<Place> exact(City city, String query) {
        if (query.length() > MAX_QUERY_LENGTH) {
            throw new OptionException("at", "a place's name may be " + MAX_QUERY_LENGTH + " characters at most");
        }
        Matcher coordinates = COORDINATES.matcher(query.strip());
        if (coordinates.matches()) {
            return Stream.of(atCoordinates(city, coordinates.group(1)));
        }
        Words asked = Words.of(query);
        List<Words> streets = AND.splitAsStream(query).map(Words::of).toList();
        Map<String, Words> known = new HashMap<>();
        return Stream.of(Place.Kind.CORNER, Place.Kind.NAME, Place.Kind.ADDRESS).flatMap(kind -> switch (kind) {
            case CORNER ->
                streets.size() == 2
                        ? best(city, kind, streets.getFirst(), name -> isCorner(name, streets, known))
                        : Stream.empty();
            case NAME -> best(city, kind, asked, name -> Words.of(name).cover(asked));
            case ADDRESS -> best(city, kind, asked, name -> isAddress(Words.of(name), asked));
        });
    }

    /** The shortest name has the fewest words that were not asked for. */
    private static Stream<Place> best(City city, Place.Kind kind, Words needed, Predicate<String> matches) {
        return city.store().places(kind, needed.all()).stream()
                .filter(place -> matches.test(place.name()))
                .sorted(Comparator.comparingInt(place -> place.name().length()));
    }

    /** {@code known} has the words of the streets seen so far, since each has many corners. */
    private static boolean isCorner(String name, List<Words> asked, Map<String, Words> known) {
        int split = name.indexOf(" & ");
        Words first = known.computeIfAbsent(name.substring(0, split), Words::of);
        Words second = known.computeIfAbsent(name.substring(split + 3), Words::of);
        return (first.cover(asked.getFirst()) && second.cover(asked.get(1)))
                || (first.cover(asked.get(1)) && second.cover(asked.getFirst()));
    }

    /** The house number, which is stored first, must have been asked for along with some of the street. */
    private static boolean isAddress(Words address, Words asked) {
        return asked.all().size() > 1
                && address.cover(asked)
                && asked.all().contains(address.all().getFirst());
    }

    private static Place atCoordinates(City city, String text) {
        LatLon position = new Option<>("at", "LAT,LON", text, "", Parsers::latLon).get(Map.of());
        return city.summary()
                .transform()
                .toPlan(position)
                .filter(at -> city.summary().frame().contains(at.x(), at.z()))
                .map(at -> new Place(Place.Kind.NAME, text, at))
                .orElseThrow(() -> new OptionException("at", text + " is outside this city (latitude comes first)"));
    }
}
