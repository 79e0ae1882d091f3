package org.rowhome.citygen.planning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.art.stamp.GhostRooms;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cladding;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.citygen.testing.TestMap;
import org.rowhome.ingest.feature.RoofShape;

class BuildingPlannerTest {
    private static final String HOUSE = "building=house;height=12";
    private static final List<String> ROW = new ArrayList<>();
    private static final Map<String, String> IDS = new HashMap<>();
    private static City city;

    /** A row on South Street, with one house of unknown height, and then one of each special case. */
    @BeforeAll
    static void plan(@TempDir Path folder) throws IOException {
        TestMap map = new TestMap(160);
        for (int i = 0; i < 12; i++) {
            ROW.add(map.box(i == 5 ? "building=house" : HOUSE, 5.5 * i, 0, 5.5, 16));
        }
        IDS.put("tower", map.box("building=office;height=80", 66, 0, 30, 30));
        IDS.put("beside the tower", map.box("building=yes", 96, 0, 6, 10));
        IDS.put("corner", map.box(HOUSE + ";addr:housenumber=1;addr:street=East St", 154, 0, 6, 14));
        IDS.put("terrace", map.box("building=terrace;height=9", 20, 148, 52, 12));
        IDS.put("outline", map.box("building=office;height=10", 130, 60, 30, 20));
        IDS.put("part", map.box("building:part=yes;height=40", 130, 60, 10, 20));
        IDS.put("replaced", map.box("building=office;height=10", 140, 100, 20, 10));
        map.box("building:part=yes;height=10", 140, 100, 8, 10);
        IDS.put("largest", map.box("building:part=yes;height=20", 148, 100, 12, 10));
        IDS.put("gatehouse", map.box("building=apartments;height=15", 0, 60, 12, 30));
        map.line("highway=service;tunnel=building_passage", 0, 75, 12, 75);
        IDS.put("astride", map.box("building=apartments;height=15", 60, 70, 30, 10));
        map.line("highway=residential", 75, 60, 75, 90);
        IDS.put(
                "coloured",
                map.box("building=yes;height=9;building:material=brick;building:colour=#3f68a8", 100, 150, 10, 10));
        city = map.generate(folder);
    }

    @Test
    void aHouseInARowHasAFrontTwoPartyWallsAndABack() {
        assertThat(wallsFromTheSouth(only(ROW.get(3)))).containsExactly(Wall.FRONT, Wall.PARTY, Wall.BACK, Wall.PARTY);
    }

    @Test
    void theEndOfARowShowsItsSideToTheOtherStreet() {
        assertThat(wallsFromTheSouth(only(ROW.get(0)))).containsExactly(Wall.FRONT, Wall.PARTY, Wall.BACK, Wall.SIDE);
    }

    @Test
    void aCornerHouseHasItsDoorOnTheStreetOfItsAddress() {
        assertThat(wallsFromTheSouth(only(IDS.get("corner"))).subList(0, 2)).containsExactly(Wall.SIDE, Wall.FRONT);
    }

    @Test
    void aRowIsBuiltInMatchingRuns() {
        Map<Long, List<Building>> runs = ROW.stream()
                .map(BuildingPlannerTest::only)
                .collect(Collectors.groupingBy(house -> house.look().run()));
        assertThat(runs).hasSizeBetween(2, 4);
        assertThat(runs.values())
                .allSatisfy(run -> assertThat(run)
                        .extracting(house -> List.of(house.type(), house.roof().shape()))
                        .containsOnly(
                                List.of(run.get(0).type(), run.get(0).roof().shape())));
    }

    @Test
    void aMissingHeightComesFromTheNeighbours() {
        assertThat(only(ROW.get(5)).heightPx()).isEqualTo(Grid.heightPx(12));
    }

    @Test
    void aTowerIsHiddenOnlyAsHighAsItsNeighboursReallyAre() {
        assertThat(only(IDS.get("tower")).abutments())
                .extracting(Abutment::topPx)
                .containsOnly(
                        only(ROW.get(11)).elevation().eavePx(),
                        only(ROW.get(11)).rearElevation().eavePx(),
                        only(IDS.get("beside the tower")).elevation().eavePx());
        assertThat(only(IDS.get("beside the tower")).heightPx()).isLessThan(Grid.heightPx(20));
    }

    @Test
    void aWholeRowIsDividedIntoHousesThatMatch() {
        List<Building> houses = TestMap.pieces(city, IDS.get("terrace"));
        assertThat(houses)
                .hasSize(10)
                .allMatch(house -> house.door() != null)
                .extracting(Building::type)
                .containsOnly(houses.get(0).type());
        assertThat(houses.stream()
                        .mapToDouble(BuildingPlannerTest::squareMetres)
                        .sum())
                .isCloseTo(52 * 12, Offset.offset(8.0));
    }

    @Test
    void aPartReplacesOnlyWhatItCovers() {
        assertThat(only(IDS.get("part")).heightPx()).isEqualTo(Grid.heightPx(40));
        assertThat(only(IDS.get("outline")).heightPx()).isEqualTo(Grid.heightPx(10));
        assertThat(squareMetres(only(IDS.get("outline")))).isCloseTo(20 * 20, Offset.offset(6.0));
    }

    @Test
    void anOutlineThatIsAllPartsLivesOnInItsLargestPart() {
        assertThat(only(IDS.get("replaced")).heightPx()).isEqualTo(Grid.heightPx(20));
        assertThat(city.store().notices())
                .containsEntry("building part kept under its building's id", List.of(IDS.get("largest")));
    }

    @Test
    void aPassageIsAnOpeningUnderTheSameRoof() {
        List<Building> pieces = TestMap.pieces(city, IDS.get("gatehouse"));
        assertThat(pieces)
                .extracting(piece -> piece.elevation().basePx())
                .containsExactlyInAnyOrder(0, 0, Grid.heightPx(4.2));
        assertThat(pieces).extracting(Building::heightPx).containsOnly(Grid.heightPx(15));
        assertThat(pieces)
                .filteredOn(Building::standsOnGround)
                .flatExtracting(Building::abutments)
                .extracting(Abutment::basePx)
                .containsOnly(Grid.heightPx(4.2));
    }

    @Test
    void theWallsOfAPassageAreOutsideWalls() {
        assertThat(TestMap.pieces(city, IDS.get("gatehouse")))
                .flatExtracting(piece -> new Models(city).mesh(piece, 0).faces())
                .filteredOn(face -> face.skin().drawing() instanceof GhostRooms)
                .isNotEmpty()
                .allMatch(face -> face.corners()[1] >= Grid.heightPx(4.2));
    }

    @Test
    void aStreetThroughABuildingIsAPassageWithoutSayingSo() {
        assertThat(TestMap.pieces(city, IDS.get("astride")))
                .extracting(Building::standsOnGround)
                .containsExactlyInAnyOrder(true, true, false);
    }

    @Test
    void theMapsMaterialAndColourChooseTheNearestRamp() {
        assertThat(only(IDS.get("coloured")).look().walls())
                .isEqualTo(new Cladding(BuildingType.Material.BRICK, "blue"));
    }

    @Test
    void aPitchedHouseInARowHasItsRidgeAlongTheStreetAndAFlatWing() {
        List<Building> winged = TestCities.all(TestCities.reference(), Building.class).stream()
                .filter(house -> house.roof().depthTexels() > 0 && house.roof().shape() != RoofShape.FLAT)
                .toList();
        assertThat(winged).hasSizeGreaterThan(300).allSatisfy(house -> {
            List<Edge> walls = house.footprint().edges();
            assertThat(house.walls().get(house.roof().mainWall())).isEqualTo(Wall.FRONT);
            assertThat(house.roof().gables())
                    .allMatch(gable -> Math.abs(walls.get(gable)
                                    .cosine(walls.get(house.roof().mainWall())))
                            < 0.5);
        });
    }

    @Test
    void aNeighbourIsBareOverALowWing() {
        List<Building> houses = TestCities.all(TestCities.reference(), Building.class);
        assertThat(houses)
                .filteredOn(house -> house.roof().lowWing())
                .hasSizeGreaterThan(800)
                .allMatch(house -> house.rearElevation().storeys() == house.storeys() - 1
                        && house.rearElevation().eavePx() < house.elevation().eavePx() - 30);
        List<Building> row = ROW.stream().map(BuildingPlannerTest::only).toList();
        for (int i = 1; i < row.size(); i++) {
            assertThat(row.get(i - 1).abutments())
                    .extracting(Abutment::topPx)
                    .contains(
                            row.get(i).elevation().eavePx(),
                            row.get(i).rearElevation().eavePx());
        }
        assertThat(row).anyMatch(house -> house.roof().lowWing());
    }

    @Test
    void sharedStoopsMeetInPairs() {
        Map<Spot, Long> meetings = TestCities.all(TestCities.reference(), Building.class).stream()
                .filter(house -> house.door() != null && house.door().sharedAtTexels() != null)
                .collect(Collectors.groupingBy(
                        house -> {
                            Edge front =
                                    house.footprint().edges().get(house.door().wall());
                            return house.door().sharedAtTexels() == 0 ? front.from() : front.to();
                        },
                        Collectors.counting()));
        assertThat(meetings.values()).hasSizeGreaterThan(100).containsOnly(2L);
    }

    @Test
    void anAddressIsAtTheHouseAndNotAtItsShed() {
        City reference = TestCities.reference();
        Spot found = Gazetteer.find(reference, "1122 Spruce Street").at();
        assertThat(found.z())
                .isCloseTo(Gazetteer.find(reference, "1118 Spruce Street").at().z(), Offset.offset(16));
    }

    /** Anticlockwise. */
    private static List<Wall> wallsFromTheSouth(Building building) {
        List<Wall> walls = new ArrayList<>(building.walls());
        Collections.rotate(
                walls,
                -building.footprint().edges().stream().map(Edge::outZ).toList().indexOf(1.0));
        return walls;
    }

    private static Building only(String osmId) {
        List<Building> pieces = TestMap.pieces(city, osmId);
        assertThat(pieces).hasSize(1);
        return pieces.get(0);
    }

    private static double squareMetres(Building building) {
        return building.footprint().toPolygon().getArea() / (Grid.TEXELS_PER_METRE * Grid.TEXELS_PER_METRE);
    }

    @Test
    void aBuildingDoesNotInventTwoShopsOfAKindInARow() {
        List<List<Shop>> parades = TestCities.all(TestCities.reference(), Building.class).stream()
                .map(Building::shops)
                .filter(shops -> shops.size() > 1 && shops.stream().allMatch(shop -> shop.name() == null))
                .toList();
        assertThat(parades).hasSizeGreaterThan(50);
        assertThat(parades)
                .allMatch(shops -> IntStream.range(1, shops.size())
                        .noneMatch(i -> shops.get(i).kind() == shops.get(i - 1).kind()));
    }
}
