package org.rowhome.ingest.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.osm.OsmData;
import org.rowhome.ingest.osm.OsmFiles;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.ingest.projection.LocalProjection;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;
import tools.jackson.databind.json.JsonMapper;

class MultipolygonTest {
    private static final String BUILDING = "type=multipolygon|building=yes";

    @Test
    void publicCasesMatchTheirAreaOrAreRepairedOrCounted() throws IOException, ParseException {
        int valid = 0;
        int invalid = 0;
        for (int number = 700; number < 800; number++) {
            Path folder = TestFiles.extract("osm-testdata/grid/data/7/" + number);
            if (!Files.isDirectory(folder)) {
                continue;
            }
            // The suite marks its areas with tags that mean nothing in a city.
            String xml = Files.readString(folder.resolve("data.osm"))
                    .replace("k=\"area\" v=\"yes\"", "k=\"landuse\" v=\"forest\"");
            CityMap map = read(xml);
            List<String> expected = new JsonMapper()
                    .readTree(folder.resolve("test.json"))
                    .at("/areas/default")
                    .findValuesAsString("wkt");
            assertThat(map.areas()).allMatch(area -> area.shape().isValid());
            if (expected.contains("INVALID")) {
                invalid++;
                assertThat(map.areas().size() + map.notices().byReason().size())
                        .as("case %d", number)
                        .isPositive();
            } else {
                valid++;
                assertThat(map.areas()).as("case %d", number).hasSameSizeAs(expected);
                for (String wkt : expected) {
                    Geometry shape = inMetres(wkt, map);
                    assertThat(map.areas())
                            .as("case %d", number)
                            .anyMatch(area -> OverlayNGRobust.overlay(area.shape(), shape, OverlayNG.SYMDIFFERENCE)
                                            .getArea()
                                    < 1e-4 * shape.getArea());
                }
            }
        }
        assertThat(List.of(valid, invalid)).containsExactly(50, 30);
    }

    /** Nested squares, cut at any corners, reversed and shuffled. */
    @Property(tries = 200, seed = "7")
    void nestingAloneDecidesWhatIsInside(@ForAll long seed) {
        Random random = new Random(seed);
        List<LineString> lines = new ArrayList<>();
        double area = 0;
        for (int island = random.nextInt(3); island >= 0; island--) {
            int sign = 1;
            for (int half = 40; half > 0; half -= 5 + random.nextInt(30), sign = -sign) {
                area += sign * 4.0 * half * half;
                int x = island * 100;
                Coordinate[] ring = {
                    new Coordinate(x - half, -half),
                    new Coordinate(x + half, -half),
                    new Coordinate(x + half, half),
                    new Coordinate(x - half, half),
                    new Coordinate(x - half, -half)
                };
                for (int from = 0, to; from < 4; from = to) {
                    to = from + 1 + random.nextInt(4 - from);
                    LineString piece = MapFrame.FACTORY.createLineString(Arrays.copyOfRange(ring, from, to + 1));
                    lines.add(random.nextBoolean() ? piece : piece.reverse());
                }
            }
        }
        Collections.shuffle(lines, random);
        assertThat(Rings.looseEnds(lines)).isEmpty();
        assertThat(Rings.assemble(lines).getArea()).isCloseTo(area, within(1e-6));
    }

    @Property(tries = 300, seed = "7")
    void anyScribbleGivesAValidAreaByTheEvenOddRule(@ForAll long seed) {
        Random random = new Random(seed);
        Coordinate[] ring = new Coordinate[5 + random.nextInt(8)];
        Arrays.setAll(ring, i -> i == ring.length - 1 ? ring[0] : new Coordinate(random.nextInt(6), random.nextInt(6)));
        Coordinate[] distinct = CoordinateArrays.removeRepeatedPoints(ring);
        Geometry area = Rings.assemble(List.of(MapFrame.FACTORY.createLineString(distinct)));
        assertThat(area.isValid()).isTrue();
        for (int i = 0; i < 20; i++) {
            Coordinate point = new Coordinate(5 * random.nextDouble(), 5 * random.nextDouble());
            assertThat(area.contains(MapFrame.FACTORY.createPoint(point)))
                    .isEqualTo(PointLocation.isInRing(point, ring));
        }
    }

    @Test
    void aCourtyardIsAHoleWhateverItsRole() {
        CityMap map = new Sketch()
                .square(1, "", 10, 10, 30)
                .square(2, "", 20, 20, 10)
                .relation(9, BUILDING, "1:inner 2:outer")
                .read();
        assertThat(map.buildings().get(0).footprint().getArea()).isCloseTo(800, within(1.0));
    }

    @ParameterizedTest
    @CsvSource({"building=yes, type=multipolygon", "building=yes, type=multipolygon|building=yes", "'', building=yes"})
    void oldAndCarelessTaggingGivesOneBuildingWithItsCourtyard(String onWay, String onRelation) {
        CityMap map = new Sketch()
                .square(1, onWay, 10, 10, 30)
                .square(2, "", 20, 20, 10)
                .relation(9, onRelation, "1:outer 2:inner")
                .read();
        assertThat(map.buildings())
                .singleElement()
                .satisfies(
                        building -> assertThat(building.footprint().getArea()).isCloseTo(800, within(1.0)));
    }

    @Test
    void aRelationThatGroupsBuildingsAddsNone() {
        CityMap map = new Sketch()
                .square(1, "building=yes", 10, 10, 30)
                .square(2, "building:part=yes", 20, 20, 10)
                .relation(9, "type=building|building=church", "1:outline 2:part")
                .read();
        assertThat(map.buildings()).extracting(MapBuilding::part).containsExactly(false, true);
    }

    @Test
    void oneBadFeatureCostsOnlyItselfAndIsListed() {
        CityMap map = Sketch.read(new Sketch()
                .square(1, "building=yes", 10, 10, 10)
                .way(2, "building=yes", 100, 100, 120, 120, 120, 100, 100, 120, 100, 100)
                .way(3, "building=yes", 200, 200, 220, 200, 220, 220)
                .way(4, "building=yes", 300, 300, 320, 300, 300, 300)
                .way(5, "building=yes")
                .relation(6, BUILDING, "77:outer")
                .xml()
                .replace("</osm>", "<node id='500' lat='91' lon='0'/></osm>"));
        assertThat(map.buildings())
                .extracting(building -> building.id().number())
                .containsExactly(1L, 2L);
        assertThat(map.notices().byReason())
                .isEqualTo(Map.of(
                        "building repaired: outline crosses or touches itself", List.of("way/2"),
                        "building skipped: outline is not closed", List.of("way/3"),
                        "building skipped: outline encloses nothing", List.of("way/4"),
                        "building skipped: nodes or members are missing", List.of("relation/6", "way/5"),
                        "element skipped: unreadable position or reference", List.of("node/500")));
    }

    private static CityMap read(String xml) throws IOException {
        Path file = Files.writeString(Files.createTempFile("case", ".osm"), xml);
        try {
            OsmData data = OsmFiles.read(List.of(file), null);
            GeoBox bounds = Framing.of(data).orElseThrow().grown(1000);
            return FeatureAssembler.assemble(data, bounds, bounds.centre());
        } finally {
            Files.delete(file);
        }
    }

    private static Geometry inMetres(String wkt, CityMap map) throws ParseException {
        LocalProjection projection = new LocalProjection(map.origin());
        Geometry shape = new WKTReader().read(wkt);
        for (Coordinate point : shape.getCoordinates()) {
            point.setCoordinate(
                    projection.toMetres(new LatLon(point.y, point.x)).orElseThrow());
        }
        shape.geometryChanged();
        return shape;
    }
}
