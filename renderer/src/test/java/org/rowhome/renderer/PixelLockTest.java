package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.ShotOptions;

class PixelLockTest {
    private static Studio studio;

    @BeforeAll
    static void start() {
        studio = new Studio();
    }

    @AfterAll
    static void stop() {
        studio.close();
    }

    @ParameterizedTest
    @CsvSource({
        "philadelphia/center-city-east.osm.pbf, 45, 30, 16",
        "philadelphia/center-city-east.osm.pbf, 0, 30, 16",
        "philadelphia/center-city-east.osm.pbf, 200.5, 47, 8",
        "world/london-city.osm.pbf, 45, 30, 16",
        "world/london-city.osm.pbf, 135, 30, 4"
    })
    void aWholePixelPanOnlyShiftsThePicture(String extract, String yaw, String pitch, String density) {
        City city = TestCities.of(TestFiles.extract(extract));
        Function<String, Picture> panned = pan -> studio.take(
                city, ShotOptions.parse(Map.of("yaw", yaw, "pitch", pitch, "density", density, "pan", pan)));
        Picture still = panned.apply("0,0");
        for (int[] pan : new int[][] {{1, 0}, {0, 1}, {-37, 23}, {211, -130}}) {
            Picture moved = panned.apply(pan[0] + "," + pan[1]);
            assertThat(changedPixels(still, moved, pan[0], pan[1])).isZero();
            assertThat(changedPixels(still, moved, 0, 0)).isGreaterThan(1000);
        }
    }

    @Test
    void aFractionalPanGivesTheNearestWholeOne() {
        Picture whole = studio.take(TestCities.sample(), ShotOptions.parse(Map.of("pan", "3,-2")));
        Picture fractional = studio.take(TestCities.sample(), ShotOptions.parse(Map.of("pan", "3.4,-1.6")));
        assertThat(changedPixels(whole, fractional, 0, 0)).isZero();
    }

    @Test
    void aPictureDrawnInPartsHasNoSeams() {
        Picture whole = studio.take(TestCities.sample(), ShotOptions.parse(Map.of()));
        Picture large = studio.take(TestCities.sample(), ShotOptions.parse(Map.of("size", "2000x1400")));
        assertThat(changedPixels(large, whole, 680, 520)).isZero();
    }

    private static int changedPixels(Picture before, Picture after, int right, int down) {
        int changed = 0;
        for (int y = Math.max(0, -down); y < Math.min(after.height(), before.height() - down); y++) {
            for (int x = Math.max(0, -right); x < Math.min(after.width(), before.width() - right); x++) {
                changed += after.index(x, y) == before.index(x + right, y + down) ? 0 : 1;
            }
        }
        return changed;
    }
}
