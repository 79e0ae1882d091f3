package org.rowhome.ingest.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.rowhome.ingest.testing.Sketch.GAP;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapArea;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;

/** What an extract's edge does to lines and shores. Each sketch is a square kilometre. */
class EdgeTest {
    private static final String COAST = "natural=coastline";

    @Test
    void aMissingNodeMakesNoShortcutAndNoWall() {
        CityMap map = new Sketch()
                .way(1, "highway=primary", 100, 100, 200, 100, GAP, GAP, 200, 900, 100, 900)
                .way(2, "building=yes", 300, 300, 320, 300, GAP, GAP, 300, 320, 300, 300)
                .read();
        assertThat(map.ways())
                .hasSize(2)
                .allSatisfy(way -> assertThat(way.line().getLength()).isCloseTo(100, within(0.1)));
        assertThat(map.buildings()).isEmpty();
        assertThat(map.notices().byReason())
                .containsOnlyKeys("way shortened: nodes are missing", "building skipped: nodes or members are missing");
    }

    @Test
    void aStreetIsClippedInItsOwnDirectionAndABuildingStaysWhole() {
        CityMap map = new Sketch()
                .way(1, "highway=primary|oneway=yes", 1500, 500, -500, 500)
                .square(2, "building=yes", 990, 10, 20)
                .square(3, "building=yes", 1100, 10, 20)
                .read();
        assertThat(Stream.of(map.ways().get(0).line().getCoordinates()).map(point -> Math.round(point.x)))
                .containsExactly(1000L, 0L);
        assertThat(map.buildings())
                .singleElement()
                .satisfies(
                        building -> assertThat(building.footprint().getArea()).isCloseTo(400, within(1.0)));
        assertThat(map.notices().buildingsOutside()).isOne();
    }

    @Test
    void theSeaIsOnTheCoastsRight() {
        assertWater(
                new Sketch().way(1, COAST, 700, -50, 700, 400).way(2, COAST, 700, 400, 700, 1050), 300_000, 900, 500);
        assertWater(new Sketch().way(1, COAST, 700, 1050, 700, -50), 700_000, 100, 500);
        assertWater(new Sketch().square(1, COAST, 400, 400, 200), 960_000, 10, 10);
    }

    @Test
    void aCoastThatStopsShortIsLedToTheEdge() {
        assertWater(new Sketch().way(1, COAST, GAP, GAP, 700, 60, 700, 950, GAP, GAP), 300_000, 900, 500);
        assertWater(
                new Sketch().way(1, COAST, 700, -50, 700, 480).way(2, COAST, 700, 520, 700, 1050), 300_000, 900, 500);
    }

    @Test
    void aCoastDrawnBackwardsDoesNotFloodTheTown() {
        CityMap map = new Sketch()
                .town(10, 100, 100)
                .way(1, COAST, 700, 1050, 700, -50)
                .read();
        assertThat(map.areas()).isEmpty();
        assertThat(map.notices().byReason()).containsKey("sea skipped: the coastline would flood the town");
    }

    @Test
    void aRiverWithOnlyItsBanksLiesBetweenThem() {
        assertWater(
                new Sketch()
                        .town(10, 100, 100)
                        .town(100, 800, 100)
                        .way(1, "", 400, -50, 400, 1050)
                        .way(2, "", 600, -50, 600, 1050)
                        .relation(9, "type=multipolygon|natural=water", "1:outer 3:outer 2:outer 4:outer"),
                200_000,
                500,
                500);
    }

    @Test
    void aCutLakeTakesTheSideWithoutHousesEvenIfItIsTheLarger() {
        assertWater(
                new Sketch().town(10, 100, 100).way(1, "natural=water", GAP, GAP, 300, 20, 300, 980, GAP, GAP),
                700_000,
                900,
                500);
    }

    @ParameterizedTest
    @CsvSource({
        "monaco, 43.7350, 7.4250, 43.7394, 7.4273",
        "baltimore, 39.2700, -76.5750, 39.2890, -76.5790",
        "porto, 41.1393, -8.6150, 41.1470, -8.6110",
        "us-virgin-islands, 18.0, -64.8, 17.73, -64.76"
    })
    void realSeaIsWetAndRealLandIsDry(String name, double wetLat, double wetLon, double dryLat, double dryLon) {
        CityMap map = Ingest.read(List.of(TestFiles.extract("world/" + name + ".osm.pbf")), null, null);
        LocalProjection projection = new LocalProjection(map.origin());
        Predicate<Coordinate> wet = wetness(map);
        assertThat(projection.toMetres(new LatLon(wetLat, wetLon)).orElseThrow())
                .matches(wet);
        assertThat(projection.toMetres(new LatLon(dryLat, dryLon)).orElseThrow())
                .matches(wet.negate());
        long afloat = map.buildings().stream()
                .filter(building -> wet.test(building.footprint().getCentroid().getCoordinate()))
                .count();
        assertThat(afloat).isLessThan(map.buildings().size() / 50);
    }

    private static Predicate<Coordinate> wetness(CityMap map) {
        Geometry water = OverlayNGRobust.union(map.areas().stream()
                .filter(area -> area.kind() == MapArea.Kind.WATER)
                .map(MapArea::shape)
                .toList());
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(water);
        return point -> locator.locate(point) == Location.INTERIOR;
    }

    private static void assertWater(Sketch sketch, double squareMetres, double wetX, double wetY) {
        CityMap map = sketch.read();
        assertThat(map.areas().stream()
                        .mapToDouble(area -> area.shape().getArea())
                        .sum())
                .isCloseTo(squareMetres, within(100.0));
        assertThat(new Coordinate(wetX, wetY)).matches(wetness(map));
    }
}
