package org.rowhome.citygen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.projection.LatLon;

class GridTransformTest {
    @Property(tries = 100, seed = "1")
    void everySpotComesBackFromLatitudeAndLongitude(
            @ForAll @IntRange(min = -70, max = 70) int lat,
            @ForAll @IntRange(min = -45, max = 45) int angle,
            @ForAll @IntRange(min = -900_000, max = 900_000) int x,
            @ForAll @IntRange(min = -900_000, max = 900_000) int z) {
        GridTransform transform = new GridTransform(new LatLon(lat, 2.0 * lat), angle);
        assertThat(transform.toPlan(transform.toLatLon().apply(new Spot(x, z)))).contains(new Spot(x, z));
    }

    @Test
    void theGridsAxesAreEastAndSouth() {
        GridTransform transform = new GridTransform(new LatLon(0, 0), 0);
        assertThat(transform.toPlan(new LatLon(-0.001, 0.001))).contains(new Spot(1781, 1769));
    }
}
