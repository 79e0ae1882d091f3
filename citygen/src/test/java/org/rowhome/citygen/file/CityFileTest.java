package org.rowhome.citygen.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.Programs;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.testing.TestFiles;

class CityFileTest {
    @TempDir
    Path folder;

    @Test
    void aCityComesBackAsItWasWritten() {
        City city = TestCities.reference();
        City read = CityFile.open(write(city, "a.city"));
        assertThat(read.summary()).isEqualTo(city.summary());
        assertThat(read.style()).isEqualTo(city.style());
        assertThat(read.cells().toList().equals(city.cells().toList()))
                .as("same cells")
                .isTrue();
        assertThat(read.store().places(Place.Kind.ADDRESS))
                .isEqualTo(city.store().places(Place.Kind.ADDRESS));
    }

    @Test
    void theBytesDependOnTheSeedAndNotOnTheThreads() throws Exception {
        Path extract = TestFiles.reference();
        ForkJoinPool many = new ForkJoinPool(7);
        City again = many.submit(() -> Cities.generate(List.of(extract), GenerateOptions.defaults()))
                .get();
        many.shutdown();
        City reseeded = Cities.generate(List.of(extract), GenerateOptions.parse(Map.of("seed", "1")));
        assertThat(Files.mismatch(write(again, "b.city"), write(TestCities.reference(), "a.city")))
                .isEqualTo(-1);
        assertThat(reseeded.cells().toList().equals(again.cells().toList())).isFalse();
    }

    @Test
    void aLargeCityFindsAnAddressWithoutReadingThemAll() {
        City sample = TestCities.sample();
        List<Place> addresses = IntStream.range(0, 2 * PlaceIndex.MIN_PLACES)
                .mapToObj(i -> new Place(Place.Kind.ADDRESS, i + " Rua São João", new Spot(i, 0)))
                .toList();
        City large = new City(sample.summary(), sample.style(), sample.cellBounds(), new City.Store() {
            @Override
            public Cell cell(int index) {
                return sample.store().cell(index);
            }

            @Override
            public List<Place> places(Place.Kind kind) {
                return kind == Place.Kind.ADDRESS ? addresses : List.of();
            }

            @Override
            public Map<String, List<String>> notices() {
                return Map.of();
            }
        });

        City read = CityFile.open(write(large, "a.city"));

        assertThat(Gazetteer.find(read, "rua sao joao 12340").at()).isEqualTo(new Spot(12340, 0));
        assertThat(read.store().places(Place.Kind.ADDRESS, List.of("rua", "12340")))
                .hasSizeLessThan(addresses.size() / 20);
    }

    @Test
    void aFlippedByteIsNoticed() throws IOException {
        Path file = write(TestCities.sample(), "a.city");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length * 2 / 3] ^= 0x10;
        Files.write(file, bytes);
        assertThatThrownBy(() -> CityFile.open(file).cells().toList())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aFailedWriteLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.city"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.city");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsWrittenThroughAndStaysALink() throws Exception {
        Path kept =
                Files.writeString(Files.createDirectory(folder.resolve("kept")).resolve("b.city"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("a.city"), Path.of("kept/b.city"));
        write(TestCities.sample(), "a.city");
        assertThat(link).isSymbolicLink();
        assertThat(kept).hasSameBinaryContentAs(write(TestCities.sample(), "plain.city"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeIsNotReplacedByAFile() throws Exception {
        Programs.run(folder, "mkfifo", "a.city");
        assertThatThrownBy(() -> write(TestCities.sample(), "a.city"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("it is a pipe");
        assertThat(Files.isRegularFile(folder.resolve("a.city"))).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anExtractInAPipeIsNotEatenByTheLookForACity() throws Exception {
        Programs.run(folder, "mkfifo", "map");
        Process writer = new ProcessBuilder(
                        "cp",
                        TestFiles.sample().toAbsolutePath().toString(),
                        folder.resolve("map").toString())
                .start();
        try {
            assertThat(Cities.load(folder.resolve("map"), GenerateOptions.defaults())
                            .summary())
                    .isEqualTo(TestCities.sample().summary());
        } finally {
            writer.destroyForcibly();
        }
    }

    private Path write(City city, String name) {
        CityFile.write(city, folder.resolve(name));
        return folder.resolve(name);
    }
}
