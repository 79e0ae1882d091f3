package org.rowhome.ingest.fetch;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.rowhome.ingest.projection.GeoBox;

/** The places that need no look-up. */
public final class Neighbourhoods {
    private static final SortedMap<String, GeoBox> BOXES = new TreeMap<>();

    static {
        FetchSettings.config("neighbourhoods").forEach((name, box) -> {
            double[] sides = Stream.of(box.toString().split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            BOXES.put(name.toString(), new GeoBox(sides[0], sides[1], sides[2], sides[3]));
        });
    }

    private Neighbourhoods() {}

    public static List<String> names() {
        return List.copyOf(BOXES.keySet());
    }

    /** Capitals, punctuation and a trailing "Philadelphia, PA" make no difference. */
    static Optional<GeoBox> find(String name) {
        String key = String.join(
                "-",
                name.toLowerCase(Locale.ROOT)
                        .replace("'", "")
                        .replaceAll("[^\\p{L}\\d]+", " ")
                        .strip()
                        .split(" ", -1));
        return Optional.ofNullable(
                BOXES.get(key.replaceFirst("-(philadelphia|philly)(-pa|-pennsylvania)?(-usa?)?$", "")));
    }
}
