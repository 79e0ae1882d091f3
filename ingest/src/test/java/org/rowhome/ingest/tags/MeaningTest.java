package org.rowhome.ingest.tags;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.RoofShape;
import org.rowhome.ingest.testing.Sketch;

class MeaningTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "building=no",
                "building=proposed",
                "building=yes|razed=yes",
                "demolished:building=yes",
                "building=yes|location=underground",
                "building=train_station|layer=-2",
                "building=yes|building:levels=0|building:levels:underground=2",
                "highway=primary|tunnel=yes",
                "highway=corridor",
                "highway=footway|indoor=yes",
                "highway=proposed",
                "highway=construction",
                "railway=razed",
                "railway=subway|tunnel=yes",
                "waterway=stream|tunnel=culvert",
                "amenity=parking|parking=underground",
                "natural=water|covered=yes"
            })
    void isNotOnTheSurface(String tags) {
        CityMap map = new Sketch()
                .square(1, tags, 10, 10, 20)
                .way(2, "highway=primary", 0, 500, 900, 500)
                .read();
        assertThat(map.buildings()).isEmpty();
        assertThat(map.areas()).isEmpty();
        assertThat(map.ways()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "layer=-1, GROUND",
        "level=-1, GROUND",
        "tunnel=no, GROUND",
        "tunnel=building_passage, PASSAGE",
        "bridge=viaduct|layer=2, BRIDGE"
    })
    void aRoadIsBuriedOnlyByATunnel(String tags, MapWay.Level level) {
        assertThat(new Sketch()
                        .way(1, "highway=primary|" + tags, 10, 10, 90, 10)
                        .read()
                        .ways())
                .extracting(MapWay::level)
                .containsExactly(level);
    }

    @Test
    void aOneWayStreetRunsWithItsTraffic() {
        MapWay street = new Sketch()
                .way(1, "highway= Residential|oneway=-1|lanes=2|width=30 ft", 10, 10, 90, 10)
                .read()
                .ways()
                .get(0);
        assertThat(street.line().getCoordinateN(0).x).isCloseTo(90, within(0.1));
        assertThat(street.traffic()).isEqualTo(new MapWay.Traffic(2, true, false, false, false));
        assertThat(street.widthMetres()).isCloseTo(9.144, within(1e-9));
    }

    @Test
    void partsAndRoofsKeepTheirMeasures() {
        MapBuilding part = building(
                "building:part=yes|height=30 m|min_height=12,5|building:levels=8|building:min_level=3|roof:shape=Half-Hipped|roof:height=4|roof:levels=1|roof:direction=SW|roof:orientation=across|roof:material=slate|roof:colour=#333");
        assertThat(part.part()).isTrue();
        assertThat(part.massing()).isEqualTo(new MapBuilding.Massing(30.0, 12.5, 8.0, 3.0));
        assertThat(part.roof())
                .isEqualTo(new MapBuilding.Roof(
                        RoofShape.HALF_HIPPED,
                        4.0,
                        1.0,
                        225.0,
                        true,
                        new MapBuilding.Finish(MapBuilding.Material.SLATE, 0x333333)));
        assertThat(building("building=roof|layer=1").use()).isEqualTo(MapBuilding.Use.CANOPY);
        assertThat(building("building=house|layer=-1").use()).isEqualTo(MapBuilding.Use.HOUSE);
    }

    @ParameterizedTest
    @CsvSource({
        "height=9000, height",
        "height=9 km, height",
        "height=0, height",
        "building:levels=1890, building:levels",
        "building:levels=3 m, building:levels",
        "min_height=tall, min_height",
        "building:colour=pretty, building:colour"
    })
    void aBadValueIsReportedAndLeftToTheEstimate(String tag, String key) {
        CityMap map = new Sketch().square(7, "building=yes|" + tag, 10, 10, 20).read();
        assertThat(map.buildings().get(0).massing()).isEqualTo(new MapBuilding.Massing(null, null, null, null));
        assertThat(map.notices().byReason())
                .isEqualTo(Map.of("value replaced by an estimate: " + key, List.of("way/7")));
    }

    @Test
    void nothingStartsAboveItsOwnTop() {
        MapBuilding building = building("building=yes|height=10|min_height=10|roof:height=11");
        assertThat(building.massing().minHeightMetres()).isNull();
        assertThat(building.roof().heightMetres()).isNull();
    }

    private static MapBuilding building(String tags) {
        return new Sketch().square(1, tags, 10, 10, 20).read().buildings().get(0);
    }
}
