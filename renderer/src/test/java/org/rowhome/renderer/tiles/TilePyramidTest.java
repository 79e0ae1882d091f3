package org.rowhome.renderer.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.ShotOptions;

class TilePyramidTest {
    private static final int TILE = TilePyramid.TILE_PX;

    @ParameterizedTest
    @CsvSource({"45,0,false", "135,1,true", "225,2,false", "315,3,false"})
    void fourTilesAreThePreviewThatIsAimedAtTheirCommonCorner(String yaw, int level, String life) {
        City city = TestCities.sample();
        TilePyramid pyramid =
                new TilePyramid(city, life.equals("true") ? Map.of("yaw", yaw, "life", life) : Map.of("yaw", yaw));
        int zoom = pyramid.maxZoom() - level;
        int column = pyramid.columns(zoom) / 2;
        int row = pyramid.rows(zoom) / 2;
        Map<String, String> options =
                new HashMap<>(pyramid.aimAt(new TilePyramid.Pixel(column * TILE << level, row * TILE << level), zoom));
        options.putAll(Map.of("yaw", yaw, "size", "512x512", "cutaway", "off", "life", life));
        try (Studio studio = new Studio()) {
            Picture whole = studio.take(city, ShotOptions.parse(options));
            Set<Integer> colours = new HashSet<>();
            int differing = 0;
            for (int quarter = 0; quarter < 4; quarter++) {
                Picture tile = studio.take(city, pyramid.shot(zoom, column - 1 + quarter % 2, row - 1 + quarter / 2));
                for (int i = 0; i < TILE * TILE; i++) {
                    int index = tile.index(i % TILE, i / TILE);
                    colours.add(index);
                    differing +=
                            index == whole.index(quarter % 2 * TILE + i % TILE, quarter / 2 * TILE + i / TILE) ? 0 : 1;
                }
            }
            assertThat(differing).isZero();
            assertThat(colours).hasSizeGreaterThan(10);
        }
    }

    @ParameterizedTest
    @CsvSource({"45,30", "0,30", "200,60", "45,90", "45,10"})
    void zoomZeroIsOneTileAndPixelsConvertBothWays(String yaw, String pitch) {
        TilePyramid pyramid = new TilePyramid(TestCities.sample(), Map.of("yaw", yaw, "pitch", pitch));
        assertThat(List.of(pyramid.columns(0), pyramid.rows(0))).containsOnly(1);
        TilePyramid.Pixel home = pyramid.pixelOf(TestCities.sample().summary().home());
        TilePyramid.Pixel back = pyramid.pixelOf(pyramid.positionAt(home)).orElseThrow();
        assertThat(Math.hypot(back.x() - home.x(), back.y() - home.y())).isLessThan(0.01);
    }

    @Test
    void theTallestBuildingIsFoundJustUnderTheTopOfItsRoof() {
        City city = TestCities.sample();
        TilePyramid pyramid = new TilePyramid(city, Map.of());
        Building tallest = TestCities.all(city, Building.class).stream()
                .max(Comparator.comparingInt(building -> building.elevation().eavePx()))
                .orElseThrow();
        TilePyramid.Pixel top = pyramid.roofOf(tallest).stream()
                .min(Comparator.comparingDouble(TilePyramid.Pixel::y))
                .orElseThrow();
        assertThat(pyramid.buildingAt(new TilePyramid.Pixel(top.x(), top.y() + 6)))
                .contains(tallest);
        assertThat(pyramid.buildingAt(new TilePyramid.Pixel(
                        top.x(),
                        top.y() - 6 - tallest.heightPx() + tallest.elevation().eavePx())))
                .isNotEqualTo(Optional.of(tallest));
        assertThat(pyramid.buildingAt(new TilePyramid.Pixel(0, 0))).isEmpty();
    }

    @Test
    void refusesOptionsThatWouldLeaveSeams() {
        assertThatThrownBy(() -> new TilePyramid(TestCities.sample(), Map.of("cutaway", "on")))
                .hasMessageStartingWith("cutaway: no such option");
    }
}
