package org.rowhome.citygen.planning.ground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.audit.Audit;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.citygen.testing.TestMap;

/** The ground of made-up maps. */
class GroundTest {
    @TempDir
    Path folder;

    @Test
    void drivewaysPathsAndDeadEndsDoNotSplitABlock() throws IOException {
        TestMap map = new TestMap(100);
        map.line("highway=service;service=driveway", 30, -8, 30, 108);
        map.line("highway=footway", -8, 70, 108, 70);
        map.line("highway=residential", 108, 108, 70, 80);
        City city = map.generate(folder);

        assertThat(TestCities.all(city, Block.class))
                .filteredOn(block -> block.borders().stream().noneMatch(Block.Border.OPEN::equals))
                .singleElement()
                .satisfies(block ->
                        assertThat(block.strips()).extracting(Strip::kind).contains(Strip.Kind.DRIVE, Strip.Kind.PATH));
    }

    @Test
    void facadesNarrowAStreet() throws IOException {
        TestMap map = new TestMap(100);
        map.line("highway=residential;name=Little Street", 50, -8, 50, 108);
        map.box("building=yes", 30, 2, 17, 96);
        map.box("building=yes", 53, 2, 17, 96);

        assertThat(street(map.generate(folder), "Little Street").widthTexels())
                .isBetween(Grid.texels(2), Grid.texels(3));
    }

    @Test
    void onlyStreetsInTownHaveSidewalks() throws IOException {
        assertThat(street(new TestMap(100).generate(folder), "South Street").hasSidewalks())
                .isTrue();

        Street country = street(new TestMap(3000).generate(folder), "South Street");
        assertThat(country.hasSidewalks()).isFalse();
        assertThat(country.lanes()).extracting(Street.Lane::use).containsOnly(Street.Use.DRIVE);
    }

    @Test
    void aBridgeClearsTheRoadBelowAndComesDownAgain() throws IOException {
        TestMap map = new TestMap(300);
        map.line("highway=primary;name=Under", 150, 0, 150, 300);
        map.line("highway=motorway", 0, 150, 120, 150);
        map.line("highway=motorway;bridge=yes;name=Over", 120, 150, 180, 150);
        map.line("highway=motorway", 180, 150, 300, 150);
        City city = map.generate(folder);

        Route over = street(city, "Over").route();
        assertThat(over.heightPx(over.length() / 2)).isGreaterThanOrEqualTo(Grid.heightPx(5));
        assertThat(street(city, "Under").raised()).isFalse();
        assertThat(TestCities.all(city, Bridge.class))
                .filteredOn(Bridge::solid)
                .hasSize(2)
                .allMatch(ramp -> ramp.heightsPx().contains(0));
    }

    @Test
    void waterIsCrossedOnArchesAndLeavesACausewayDry() throws IOException {
        TestMap map = new TestMap(200);
        map.box("natural=water", 60, 20, 80, 160);
        map.line("highway=residential;bridge=yes", 50, 60, 150, 60);
        map.line("highway=residential", 50, 140, 150, 140);
        City city = map.generate(folder);

        assertThat(TestCities.all(city, Bridge.class)).extracting(Bridge::build).containsExactly(Bridge.Build.ARCHES);
        assertThat(TestCities.all(city, Water.class).stream().map(Water::shape))
                .anyMatch(water -> water.contains(0, Grid.texels(40)))
                .noneMatch(water -> water.contains(0, Grid.texels(-40)));
    }

    @Test
    void anEmbankmentHasNoCopingWhereALowBridgeLands() throws IOException {
        TestMap map = new TestMap(200);
        map.box("natural=water", 80, 20, 40, 160);
        map.line("highway=residential;bridge=yes", 70, 100, 130, 100);
        City city = map.generate(folder);
        Bridge bridge = TestCities.all(city, Bridge.class).get(0);
        List<Water> waters = TestCities.all(city, Water.class);

        assertThat(bridge.heightsPx()).containsOnly(0);
        assertThat(waters).flatExtracting(Water::landings).hasSize(2);
        Envelope roadway = bridge.centre().envelope();
        roadway.expandBy(0, bridge.widthTexels() / 2.0 - bridge.sidewalkTexels());
        assertThat(facesAboveTheRoad(city, waters)).isNotEmpty().noneMatch(roadway::intersects);
    }

    /** The ground that each of them covers. */
    private static List<Envelope> facesAboveTheRoad(City city, List<Water> waters) {
        Mesh mesh = new Models(city).merged(List.copyOf(waters), 0);
        List<Envelope> found = new ArrayList<>();
        for (Face face : mesh.faces()) {
            float[] at = face.corners();
            Envelope ground = new Envelope();
            double top = Water.LEVEL_PX;
            for (int i = 0; i < at.length; i += 3) {
                ground.expandToInclude(
                        at[i] + mesh.origin().x(), at[i + 2] + mesh.origin().z());
                top = Math.max(top, at[i + 1]);
            }
            if (top > 0) {
                found.add(ground);
            }
        }
        return found;
    }

    @Test
    void aLongRaggedShoreStillTilesTheMap() throws IOException {
        TestMap map = new TestMap(2400);
        Random random = new Random(3);
        double[] shore = new double[1000];
        for (int i = 0; i < shore.length; i += 2) {
            double reach = 500 + random.nextDouble(600);
            shore[i] = 1200 + reach * Math.cos(2 * Math.PI * i / shore.length);
            shore[i + 1] = 1200 + reach * Math.sin(2 * Math.PI * i / shore.length);
        }
        map.area("natural=water", shore);
        IntStream.range(0, 6).forEach(i -> map.box("building=yes", 300 + 330 * i, 400, 10, 10));

        assertGroundIsSound(map.generate(folder));
    }

    @Test
    void tangledStreetsRoundAPondStillTileTheMap() throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            TestMap map = new TestMap(400);
            for (String tags : List.of(
                    "highway=residential",
                    "highway=primary",
                    "highway=service;service=alley",
                    "highway=tertiary;bridge=yes")) {
                map.line(tags, random.doubles(8, -30, 430).toArray());
            }
            map.area("natural=water", random.doubles(6, -30, 430).toArray());
            map.area("building=yes", random.doubles(6, 100, 160).toArray());
            assertGroundIsSound(map.generate(folder));
        }
    }

    private static void assertGroundIsSound(City city) {
        assertThat(Audit.OF_THE_PLAN)
                .filteredOn(audit -> audit.claim().matches("curbs.*|the ground.*|nothing blocks.*"))
                .hasSize(3)
                .allSatisfy(audit -> assertThat(audit.search().apply(city)).isEmpty());
    }

    private static Street street(City city, String name) {
        return TestCities.all(city, Street.class).stream()
                .filter(street -> name.equals(street.name()))
                .findFirst()
                .orElseThrow();
    }
}
