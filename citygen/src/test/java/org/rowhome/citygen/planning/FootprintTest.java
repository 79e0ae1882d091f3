package org.rowhome.citygen.planning;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Straightener;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.testing.TestFiles;

/** How the reference's plan compares with its map. */
class FootprintTest {
    private static City city;
    private static CityMap map;
    private static Map<String, List<Building>> planned;

    @BeforeAll
    static void read() {
        city = TestCities.reference();
        map = Ingest.read(List.of(TestFiles.reference()), null, null);
        planned = TestCities.all(city, Building.class).stream().collect(Collectors.groupingBy(Building::osmId));
    }

    @Test
    void everyMappedBuildingIsPlannedOrListed() {
        Set<String> known = new HashSet<>(planned.keySet());
        city.store().notices().values().forEach(known::addAll);
        assertThat(map.buildings())
                .hasSizeGreaterThan(5000)
                .allMatch(building -> known.contains(building.id().toString()));
    }

    @Test
    void nineTenthsOfTheWallLengthIsOnAnAxis() {
        Map<Boolean, Double> length = planned.values().stream()
                .flatMap(List::stream)
                .flatMap(building -> building.footprint().edges().stream())
                .collect(Collectors.partitioningBy(
                        wall -> wall.alongX() == 0 || wall.alongZ() == 0, Collectors.summingDouble(Edge::length)));
        assertThat(length.get(true) / (length.get(true) + length.get(false))).isGreaterThan(0.9);
    }

    @Test
    void straighteningMovesNoVertexMoreThanAMetre() {
        AffineTransformation toPlan = city.summary().transform().metresToPlan();
        List<Coordinate[]> rings = map.buildings().stream()
                .flatMap(building -> Overlay.polygons(toPlan.transform(building.footprint())).stream())
                .map(polygon -> polygon.getExteriorRing().getCoordinates())
                .toList();
        List<Coordinate> before =
                rings.stream().flatMap(Stream::of).map(Coordinate::copy).toList();
        Straightener.straighten(rings);
        List<Coordinate> after = rings.stream().flatMap(Stream::of).toList();
        double most = IntStream.range(0, before.size())
                .mapToDouble(i -> before.get(i).distance(after.get(i)))
                .max()
                .orElseThrow();
        assertThat(most).isBetween(1.0, (double) Grid.TEXELS_PER_METRE);
    }

    @Test
    void everyCornerOfAnUndividedBuildingIsWithinAMetreOfAMappedOne() {
        AffineTransformation toPlan = city.summary().transform().metresToPlan();
        List<String> strayed = map.buildings().stream()
                .filter(building -> {
                    List<Building> pieces = planned.getOrDefault(building.id().toString(), List.of());
                    Coordinate[] mapped = toPlan.transform(building.footprint()).getCoordinates();
                    return pieces.size() == 1
                            && pieces.get(0).footprint().edges().stream()
                                    .anyMatch(wall -> Stream.of(mapped)
                                            .noneMatch(corner ->
                                                    corner.distance(wall.from().toCoordinate())
                                                            <= Grid.TEXELS_PER_METRE));
                })
                .map(building -> building.id().toString())
                .toList();
        assertThat(strayed).isEmpty();
    }
}
