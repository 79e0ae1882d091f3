package org.rowhome.ingest.fetch;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.osm.OsmFiles;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Gets an extract for a box or a place. Failures are {@link InputException}s. */
public final class Fetcher {
    /** Larger areas are better cut from a regional extract than asked of a shared service. */
    private static final int MAX_KILOMETRES = 15;

    /** An address or a square is given the streets round it. */
    private static final double MIN_PLACE_METRES = 600;

    /** A name's box. {@code name} says which place was understood. */
    public record FoundPlace(String name, GeoBox box) {}

    private final FetchSettings settings;
    private final Consumer<String> progress;
    private final ReplyCache cache;

    /** {@code progress} gets lines for a person to read. */
    public Fetcher(FetchSettings settings, Consumer<String> progress) {
        this.settings = settings;
        this.progress = progress;
        cache = new ReplyCache(settings);
    }

    /** A built-in neighbourhood, or else Nominatim's best match. */
    public FoundPlace find(String name) {
        if (name.isBlank()) {
            throw new OptionException("place", "expected a name");
        }
        return Neighbourhoods.find(name)
                .map(box -> new FoundPlace(name.strip() + ", a built-in neighbourhood of Philadelphia", box))
                .orElseGet(() -> search(name.strip()));
    }

    /** The area as OSM XML. The file belongs to the cache, so copy it to keep it. */
    public Path download(GeoBox box) {
        if (box.kilometresAcross() > MAX_KILOMETRES) {
            throw new InputException("the area is " + Math.round(box.kilometresAcross())
                    + " km across, and fetch asks for at most " + MAX_KILOMETRES
                    + " km; name a neighbourhood, or download a regional .osm.pbf and use --bbox");
        }
        String query = OverpassQuery.of(box);
        String key = settings.overpass() + "\n" + query;
        progress.accept((cache.has(key)
                        ? "Using the cached download of "
                        : "Asking " + settings.overpass().getHost() + " for ")
                + box.text());
        try {
            return cache.get("overpass", key, file -> {
                new PoliteClient("Overpass", settings, progress)
                        .download(settings.overpass(), "data=" + encode(query), file);
                if (!OsmFiles.hasWays(file)) {
                    throw new IOException("it has no streets or buildings inside " + box.text()
                            + " (west,south,east,north: longitude comes first)");
                }
            });
        } catch (IOException e) {
            throw failure("Overpass", settings.overpass(), e);
        }
    }

    private FoundPlace search(String name) {
        URI address = URI.create(settings.nominatim() + (settings.nominatim().getQuery() == null ? "?" : "&")
                + "format=jsonv2&limit=1&q=" + encode(name));
        try {
            Path reply = cache.get("nominatim", address.toString(), file -> {
                new PoliteClient("Nominatim", settings, progress).download(address, null, file);
                bestMatch(file);
            });
            return bestMatch(reply)
                    .orElseThrow(() -> new InputException(
                            "no place is called '" + name + "'; add its city or country, or give --bbox"));
        } catch (IOException e) {
            throw failure("Nominatim", settings.nominatim(), e);
        }
    }

    private static Optional<FoundPlace> bestMatch(Path reply) throws IOException {
        try {
            JsonNode matches = new JsonMapper().readTree(reply);
            if (matches.isArray() && matches.isEmpty()) {
                return Optional.empty();
            }
            // Nominatim's order is south, north, west, east.
            JsonNode sides = matches.required(0).required("boundingbox");
            GeoBox box = new GeoBox(
                    sides.required(2).asDouble(),
                    sides.required(0).asDouble(),
                    sides.required(3).asDouble(),
                    sides.required(1).asDouble());
            LatLon centre = box.centre();
            GeoBox least =
                    new GeoBox(centre.lon(), centre.lat(), centre.lon(), centre.lat()).grown(MIN_PLACE_METRES / 2);
            return Optional.of(new FoundPlace(
                    matches.required(0).path("display_name").asString("").replaceAll("\\p{Cntrl}", " "),
                    box.union(least)));
        } catch (JacksonException e) {
            throw new IOException("its reply is not a list of places", e);
        }
    }

    private static InputException failure(String service, URI address, IOException cause) {
        return new InputException(
                "cannot fetch from " + service + " at " + address.getHost() + ": " + cause.getMessage(), cause);
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
