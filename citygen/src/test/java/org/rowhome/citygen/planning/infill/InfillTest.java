package org.rowhome.citygen.planning.infill;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;

class InfillTest {
    @Test
    void aWellMappedCityGetsNone() {
        assertThat(TestCities.reference().summary().counts()).containsEntry("infill", 0);
    }

    @Test
    void bareStreetsGetRowsThatStandClearOfEachOther() {
        City city = generate(
                TestFiles.extract("philadelphia/overpass-streets.json"),
                Map.of("bbox", "-75.163,39.943,-75.156,39.949"));
        List<Building> buildings = TestCities.all(city, Building.class);
        assertThat(buildings).hasSizeGreaterThan(1000).allMatch(building -> building.osmId() == null);
        assertThat(city.summary().counts())
                .containsEntry("infill", buildings.size())
                .containsEntry("buildings", 0);
        assertNoInfillOverlaps(buildings);
    }

    @Test
    void onFillsGapsButNeverAMappedBuilding() {
        List<Building> buildings = TestCities.all(
                generate(TestFiles.reference(), Map.of("infill", "on", "bbox", "-75.163,39.943,-75.156,39.949")),
                Building.class);
        assertThat(buildings).anyMatch(building -> building.osmId() == null);
        assertNoInfillOverlaps(buildings);
    }

    @Test
    void theLandThatASquaresStreetsGoRoundBecomesAPark() {
        City city = generate(
                TestFiles.extract("philadelphia/overpass-streets.json"),
                Map.of("bbox", "-75.157,39.944,-75.148,39.950"));
        Spot middle = Gazetteer.find(city, "39.9470,-75.1524").at();
        assertThat(TestCities.all(city, Block.class))
                .filteredOn(block -> block.curb().contains(middle.x(), middle.z()))
                .singleElement()
                .satisfies(square -> {
                    assertThat(square.buildings()).isEmpty();
                    assertThat(square.coverAt(middle.x(), middle.z())).contains(Cover.Kind.LAWN);
                    assertThat(square.props()).extracting(Prop::kind).contains(Prop.Kind.TREE, Prop.Kind.BENCH);
                });
        assertThat(TestCities.all(city, Block.class))
                .filteredOn(block -> block.covers().stream().anyMatch(cover -> cover.kind() == Cover.Kind.LAWN))
                .hasSize(1);
    }

    @Test
    void offBuildsNothing() {
        City city = generate(
                TestFiles.extract("philadelphia/overpass-streets.json"),
                Map.of("infill", "off", "bbox", "-75.163,39.943,-75.156,39.949"));
        assertThat(TestCities.all(city, Building.class)).isEmpty();
    }

    private static void assertNoInfillOverlaps(List<Building> buildings) {
        SpatialIndex<Building> index =
                new SpatialIndex<>(buildings, building -> building.footprint().envelope());
        buildings.stream().filter(building -> building.osmId() == null).forEach(building -> {
            Geometry core = building.footprint().toPolygon().buffer(-4);
            assertThat(index.near(core.getEnvelopeInternal()))
                    .filteredOn(other -> core.intersects(other.footprint().toPolygon()))
                    .containsExactly(building);
        });
    }

    private static City generate(Path extract, Map<String, String> options) {
        return Cities.generate(List.of(extract), GenerateOptions.parse(options));
    }
}
