package org.rowhome.ingest.fetch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.rowhome.ingest.error.OptionException;

/**
 * Where downloads come from, and where they are kept.
 *
 * @param overpass the interpreter's address
 * @param nominatim the search's address
 * @param cacheLife how long a reply is reused
 * @param retryPause the wait after the first "busy" that names no time of its own; it doubles each time
 */
public record FetchSettings(URI overpass, URI nominatim, Path cache, Duration cacheLife, Duration retryPause) {
    /** The built-in settings, with ROWHOME_OVERPASS, ROWHOME_NOMINATIM and ROWHOME_CACHE laid over them. */
    public static FetchSettings of(Map<String, String> environment) {
        Properties builtIn = config("fetch");
        String userCaches = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path cache = userCaches.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache", "rowhome")
                : Path.of(userCaches, "rowhome");
        return new FetchSettings(
                address("overpass", environment.getOrDefault("ROWHOME_OVERPASS", builtIn.getProperty("overpass"))),
                address("nominatim", environment.getOrDefault("ROWHOME_NOMINATIM", builtIn.getProperty("nominatim"))),
                Path.of(environment.getOrDefault("ROWHOME_CACHE", cache.toString()), "downloads"),
                Duration.ofDays(Long.parseLong(builtIn.getProperty("cache-days"))),
                Duration.ofSeconds(Long.parseLong(builtIn.getProperty("retry-seconds"))));
    }

    /** The same, but reusing nothing. */
    public FetchSettings refreshed() {
        return new FetchSettings(overpass, nominatim, cache, Duration.ZERO, retryPause);
    }

    static Properties config(String name) {
        try (InputStream in = FetchSettings.class.getResourceAsStream("/config/" + name + ".properties")) {
            Properties properties = new Properties();
            properties.load(Objects.requireNonNull(in, name));
            return properties;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static URI address(String name, String text) {
        OptionException refusal =
                new OptionException(name, "expected an http:// or https:// address, not '" + text + "'");
        try {
            URI address = new URI(text.strip());
            if (address.getHost() == null
                    || !("http".equals(address.getScheme()) || "https".equals(address.getScheme()))) {
                throw refusal;
            }
            return address;
        } catch (URISyntaxException e) {
            throw refusal;
        }
    }
}
