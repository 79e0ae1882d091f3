package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;

class PixelLockTest extends StudioFixture {
    private static final int[][] PANS = {{1, 0}, {0, 1}, {-37, 23}, {211, -130}};

    static Stream<String> views() {
        return Stream.concat(
                IntStream.range(0, 8)
                        .boxed()
                        .flatMap(eighth -> Stream.of("yaw=" + 45 * eighth, "time=night yaw=" + 45 * eighth)),
                Stream.of(
                        "yaw=200.5 pitch=47",
                        "yaw=13.37 pitch=10",
                        "yaw=301 pitch=90",
                        "yaw=77.7 pitch=61.3 time=night",
                        "look=palette",
                        "look=palette time=night yaw=100",
                        "look=sphere",
                        "look=sphere time=night yaw=100",
                        "density=8 time=golden",
                        "density=4 time=night",
                        "density=2",
                        "density=1 time=night",
                        "density=0.5",
                        "density=0.25",
                        "weather=rain time=night fire=true fireworks=true clock=0.6",
                        "weather=snow density=8",
                        "weather=cloudy jitter=1 clock=3.3"));
    }

    @ParameterizedTest
    @MethodSource("views")
    void aWholePixelPanOnlyShiftsThePicture(String options) {
        assertThat(changedByPanning(TestCities.sample(), options)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "philadelphia/center-city-east.osm.pbf, yaw=45",
        "philadelphia/center-city-east.osm.pbf, yaw=200.5 pitch=47 density=4 time=dusk",
        "philadelphia/center-city-east.osm.pbf, pitch=12 density=1",
        "world/pont-de-veyle.osm.gz, yaw=135 density=8",
        "world/pont-de-veyle.osm.gz, yaw=33 time=night"
    })
    void theLockHoldsAmongTowersAndSkewedRoofs(String extract, String options) {
        assertThat(changedByPanning(TestCities.of(TestFiles.extract(extract)), options))
                .isZero();
    }

    @Test
    void theLockHoldsTwentyKilometresFromTheOrigin() {
        LatLon near = TestCities.sample().summary().transform().origin();
        City far = Cities.generate(
                List.of(TestFiles.sample()),
                GenerateOptions.parse(Map.of("origin", (near.lat() + 0.14) + "," + (near.lon() - 0.17))));
        assertThat(Math.hypot(far.bounds().minX(), far.bounds().minZ())).isGreaterThan(Grid.texels(20_000));
        for (String options : List.of("yaw=45", "yaw=200.5 pitch=47 time=night", "density=4 look=palette")) {
            assertThat(changedByPanning(far, options)).as(options).isZero();
        }
    }

    @Test
    void withTheLockOffAPanChangesPixels() {
        for (String options : List.of("yaw=45", "time=night", "look=palette", "yaw=200.5 pitch=47")) {
            assertThat(changedByPanning(TestCities.sample(), options + " debug=unlocked"))
                    .as(options)
                    .isPositive();
        }
    }

    @Test
    void aFractionalPanGivesTheNearestWholeOne() {
        assertThat(Pictures.changedPixels(
                        take(TestCities.sample(), "pan=3,-2"), take(TestCities.sample(), "pan=3.4,-1.6"), 0, 0))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"time=15:00", "time=night weather=rain yaw=21", "density=4 look=palette"})
    void aPictureStitchedFromTilesEqualsTheOneDrawnWhole(String options) {
        Staging staging = Staging.of(TestCities.sample(), Pictures.shot(options));
        PixelRect canvas = staging.camera().canvas();
        Picture stitched = new Picture(canvas.width(), canvas.height(), staging.palette());
        for (PixelRect tile : canvas.tiles(150, 97)) {
            stitched.paste(
                    studio.take(staging, tile).indices(),
                    tile.from(canvas).left(),
                    tile.from(canvas).top(),
                    tile.width());
        }
        assertThat(Pictures.changedPixels(studio.take(staging, canvas), stitched, 0, 0))
                .isZero();
    }

    @Test
    void aPosterHasNoSeams() {
        assertThat(Pictures.changedPixels(
                        take(TestCities.sample(), "size=2400x2400"),
                        take(TestCities.sample(), "size=640x360"),
                        880,
                        1020))
                .isZero();
    }

    private static int changedByPanning(City city, String options) {
        Picture still = take(city, options);
        int changed = 0;
        for (int[] pan : PANS) {
            Picture moved = take(city, options + " pan=" + pan[0] + "," + pan[1]);
            assertThat(Pictures.changedPixels(still, moved, 0, 0))
                    .as("pixels that moved")
                    .isGreaterThan(1000);
            changed += Pictures.changedPixels(still, moved, pan[0], pan[1]);
        }
        return changed;
    }

    private static Picture take(City city, String options) {
        return studio.take(city, Pictures.shot("size=480x270 " + options));
    }
}
