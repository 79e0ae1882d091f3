package org.rowhome.webapi.testing;

import java.time.Duration;
import java.util.Map;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.webapi.rules.Limits;
import org.springframework.util.unit.DataSize;

/** Settings for tests of the service's parts. */
public final class TestLimits {
    public static final Limits SMALL = new Limits(
            DataSize.ofMegabytes(4),
            DataSize.ofKilobytes(64),
            4,
            2,
            2,
            10,
            1 << 20,
            1 << 20,
            Duration.ofSeconds(1),
            4,
            1,
            1,
            1,
            DataSize.ofMegabytes(1));

    /** Nothing can listen on port 0. */
    public static final FetchSettings OFFLINE = FetchSettings.of(
            Map.of("ROWHOME_OVERPASS", "http://127.0.0.1:0/", "ROWHOME_NOMINATIM", "http://127.0.0.1:0/"));

    private TestLimits() {}
}
