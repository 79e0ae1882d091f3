package org.rowhome.ingest.osm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.assembly.FeatureAssembler;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.testing.Sketch;
import org.rowhome.ingest.testing.TestFiles;

class SelectionTest {
    private static final long PLENTY = 1L << 32;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "monaco, 7.419, 43.731, 7.428, 43.738",
        "porto, -8.616, 41.137, -8.608, 41.143",
        "helsinki, 24.94, 60.172, 24.955, 60.18"
    })
    void pickingFromAFileGivesWhatReadingAllOfItGives(
            String name, double west, double south, double east, double north) {
        assertPicksTheSame(TestFiles.extract("world/" + name + ".osm.pbf"), new GeoBox(west, south, east, north));
    }

    @Test
    void whatCrossesOrSurroundsTheBoxWithoutANodeInItIsKept() throws IOException {
        Sketch sketch = new Sketch()
                .way(1, "highway=primary", -9000, 500, 9000, 500)
                .way(2, "", -9000, -9000, 9000, -9000, 9000, 9000)
                .way(3, "", 9000, 9000, -9000, 9000)
                .way(4, "", -9000, 9000, -9000, -9000)
                .town(10, 5000, 5000)
                .relation(1, "type=multipolygon|leisure=park", "2:outer 3:outer 4:outer");
        Path file = Files.writeString(folder.resolve("wide.osm"), sketch.xml());
        GeoBox box = new GeoBox(0, 0, 0.01, 0.01);
        CityMap map = assertPicksTheSame(file, box);
        assertThat(List.of(map.ways().size(), map.areas().size(), map.notices().buildingsOutside()))
                .containsExactly(1, 1, 36);
        assertThat(OsmFiles.read(List.of(file), box, 0, PLENTY).ways()).hasSize(4);
    }

    @Test
    void aFileOutOfOrderIsReadWholeOrElseRefusedWithTheRemedy() {
        Path file = TestFiles.extract("philadelphia/overpass-buildings.json");
        GeoBox box = new GeoBox(-75.163, 39.943, -75.160, 39.945);
        List<Path> shuffled = List.of(write(new Sketch().town(100, 0, 0).town(1, 200, 0)));
        assertThat(OsmFiles.read(shuffled, box, 0, PLENTY).ways()).hasSize(72);
        assertThatThrownBy(() -> OsmFiles.read(shuffled, box, 0, 10_000)).hasMessageContaining("osmium sort");
        assertPicksTheSame(file, box);
    }

    @Test
    void aMapTooLargeForMemoryIsRefusedThoughAPartOfItFits() {
        List<Path> files =
                List.of(write(new Sketch().square(1, "building=yes", 10, 10, 10).town(10, 5000, 5000)));
        assertThatThrownBy(() -> OsmFiles.read(files, null, 0, 10_000)).hasMessageContainingAll("of memory", "--bbox");
        assertThat(OsmFiles.read(files, new GeoBox(0, 0, 0.001, 0.001), 0, 10_000)
                        .ways())
                .hasSize(1);
    }

    @Test
    void theLimitOnBuildingsIsNamedEvenWhenMemoryRanShortFirst() {
        Limits limits = new Limits(1000, false);
        TagList building = TagList.of(List.of("building", "yes"));
        for (int i = 0; i < Limits.MAX_BUILDINGS; i++) {
            limits.admitOutline(5, building);
        }
        assertThatThrownBy(() -> limits.admitOutline(5, building))
                .hasMessageContainingAll("2 million buildings", "--bbox");
    }

    private Path write(Sketch sketch) {
        try {
            return Files.writeString(folder.resolve("sketch.osm"), sketch.xml());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CityMap assertPicksTheSame(Path file, GeoBox box) {
        CityMap picked = FeatureAssembler.assemble(OsmFiles.read(List.of(file), box, 0, PLENTY), box, box.centre());
        CityMap whole =
                FeatureAssembler.assemble(OsmFiles.read(List.of(file), box, Long.MAX_VALUE, PLENTY), box, box.centre());
        assertThat(picked.buildings()).isEqualTo(whole.buildings());
        assertThat(picked.ways()).isEqualTo(whole.ways());
        assertThat(picked.areas()).isEqualTo(whole.areas());
        assertThat(picked.points()).isEqualTo(whole.points());
        return picked;
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aPipeIsReadOnlyOnce(@TempDir Path pipes) throws Exception {
        Path pipe = pipes.resolve("map");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process writer =
                new ProcessBuilder("cp", TestFiles.sample().toAbsolutePath().toString(), pipe.toString()).start();
        try {
            OsmData piped =
                    OsmFiles.read(List.of(pipe), new GeoBox(-75.1600, 39.9456, -75.1580, 39.9470), 0, Long.MAX_VALUE);
            assertThat(piped.ways())
                    .hasSameSizeAs(
                            OsmFiles.read(List.of(TestFiles.sample()), null).ways());
        } finally {
            writer.destroyForcibly();
        }
    }
}
