package org.rowhome.citygen.model.roof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.citygen.testing.TestMap;
import org.rowhome.ingest.feature.RoofShape;

class RoofModelTest {
    /** In metres: a rectangle, an L, a U, a T, an octagon and an irregular plot. */
    private static final List<double[]> FOOTPRINTS = List.of(
            new double[] {0, 0, 14, 0, 14, 8, 0, 8},
            new double[] {0, 0, 16, 0, 16, 7, 7, 7, 7, 16, 0, 16},
            new double[] {0, 0, 18, 0, 18, 16, 12, 16, 12, 7, 6, 7, 6, 16, 0, 16},
            new double[] {6, 0, 12, 0, 12, 9, 18, 9, 18, 16, 0, 16, 0, 9, 6, 9},
            new double[] {3, 0, 7, 0, 10, 3, 10, 7, 7, 10, 3, 10, 0, 7, 0, 3},
            new double[] {0, 0, 15, 2, 17, 9, 9, 8, 7, 15, 1, 13});

    private static final Skin WALL = Skin.of(Ramp.PLUM);
    private static final Map<RoofShape, List<Building>> BUILT = new EnumMap<>(RoofShape.class);
    private static City city;

    @BeforeAll
    static void buildEveryShapeOnEveryFootprint(@TempDir Path folder) throws IOException {
        TestMap map = new TestMap(320);
        Map<RoofShape, List<String>> ids = new EnumMap<>(RoofShape.class);
        for (RoofShape shape : RoofShape.values()) {
            String tags = "building=yes;building:levels=2;roof:shape="
                    + shape.name().toLowerCase(Locale.ROOT).replace('_', '-');
            for (int row = 0; row < FOOTPRINTS.size(); row++) {
                double[] corners = FOOTPRINTS.get(row).clone();
                for (int i = 0; i < corners.length; i++) {
                    corners[i] += 24 * (i % 2 == 0 ? shape.ordinal() : row);
                }
                ids.computeIfAbsent(shape, _ -> new ArrayList<>()).add(map.area(tags, corners));
            }
        }
        city = map.generate(folder);
        ids.forEach((shape, ways) -> BUILT.put(
                shape, ways.stream().map(id -> TestMap.pieces(city, id).get(0)).toList()));
    }

    @ParameterizedTest
    @EnumSource(RoofShape.class)
    void coversItsFootprintAndReachesItsHeight(RoofShape shape) {
        for (Building building : BUILT.get(shape)) {
            assertThat(building.roof().shape()).isEqualTo(shape);
            // Zoomed this far out, only the roof itself is built.
            List<Face> faces = roof(city, building, 7).faces();
            assertThat(uncovered(building, faces))
                    .as("%s on %s", shape, building.footprint())
                    .isLessThan(1);
            assertThat(faces.stream().mapToDouble(RoofModelTest::top).max().orElseThrow())
                    .as("%s on %s", shape, building.footprint())
                    .isCloseTo(building.topPx(), Offset.offset(1.5));
        }
    }

    @Test
    void aGabledRoofEndsInAGableOnEachWing() {
        assertThat(BUILT.get(RoofShape.GABLED).subList(0, 4))
                .extracting(building -> building.roof().gables().size())
                .containsExactly(2, 2, 2, 3);
        Building plain = BUILT.get(RoofShape.GABLED).get(0);
        assertThat(plain.roof().gables())
                .allMatch(wall -> plain.footprint().edges().get(wall).length() < Grid.texels(9));
        assertThat(roof(city, plain, 7).faces())
                .extracting(face -> face.skin().equals(WALL))
                .containsExactlyInAnyOrder(true, true, false, false);
    }

    @Test
    void aHippedRoofHasNoWallAboveTheEaves() {
        for (Building building : BUILT.get(RoofShape.HIPPED)) {
            assertThat(roof(city, building, 7).faces()).allMatch(face -> face.normalH() > 0.5);
        }
    }

    @Test
    void everyIrregularRoofOfTheReferenceIsClosed() {
        City reference = TestCities.reference();
        assertThat(TestCities.all(reference, Building.class))
                .filteredOn(building -> building.roof().shape() != RoofShape.FLAT)
                .hasSizeGreaterThan(1000)
                .filteredOn(building -> building.walls().size() > 4
                        && uncovered(building, roof(reference, building, 7).faces()) >= 1)
                .extracting(Building::osmId)
                .isEmpty();
    }

    @Test
    void noLargeFlatRoofIsBlank() {
        City reference = TestCities.reference();
        assertThat(TestCities.all(reference, Building.class))
                .filteredOn(building -> building.roof().shape() == RoofShape.FLAT
                        && building.standsOnGround()
                        && building.footprint().toPolygon().getArea() > 600 * 16 * 16)
                .hasSizeGreaterThan(100)
                .filteredOn(building -> roof(reference, building, 2).faces().size()
                        < roof(reference, building, 7).faces().size()
                                + 2 * building.walls().size()
                                + 20)
                .extracting(Building::osmId)
                .isEmpty();
    }

    @Test
    void eachLowerDensityHasFewerFaces() {
        City sample = TestCities.sample();
        List<Integer> faces = IntStream.range(0, 5)
                .mapToObj(level -> TestCities.all(sample, Building.class).stream()
                        .mapToInt(building ->
                                roof(sample, building, level).faces().size())
                        .sum())
                .toList();
        assertThat(faces).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    private static Mesh roof(City in, Building building, int level) {
        MeshBuilder mesh = new MeshBuilder(building.footprint().rings().get(0).spot(0), level);
        RoofModel.build(mesh, building, in.style(), in.dice(building), facing -> WALL, Skin.of(Ramp.WHITE));
        return mesh.build();
    }

    /** The area, seen from above, that is farther than a texel from any face that looks up. */
    private static double uncovered(Building building, List<Face> faces) {
        Spot origin = building.footprint().rings().get(0).spot(0);
        Geometry open = building.footprint().toPolygon();
        for (Face face : faces) {
            if (face.normalH() > 0.01) {
                Coordinate[] corners = new Coordinate[4];
                Arrays.setAll(
                        corners,
                        i -> new Coordinate(
                                origin.x() + (double) face.corners()[3 * i],
                                origin.z() + (double) face.corners()[3 * i + 2]));
                open = OverlayNGRobust.overlay(
                        open,
                        Overlay.FACTORY
                                .createMultiPointFromCoords(corners)
                                .convexHull()
                                .buffer(1, 1),
                        OverlayNG.DIFFERENCE);
            }
        }
        return open.getArea();
    }

    private static double top(Face face) {
        return IntStream.range(0, 4)
                .mapToDouble(i -> face.corners()[3 * i + 1])
                .max()
                .orElseThrow();
    }
}
