package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.play.Player;

class MemoryTest {
    private static final Player.Saved PLAYER =
            new Player.Saved(new Spot(3, -4), new Spot(5, 6), 2, Look.of(Dice.of(1, 2)), 7);

    private final City city = TestCities.sample();

    @TempDir
    Path folder;

    @Test
    void whatIsKeptComesBackAndLeavesNothingElseBehind() throws IOException {
        Memory memory = new Memory(folder.resolve("new"));
        assertThat(memory.settings()).isEqualTo(Settings.FIRST);
        assertThat(memory.player(city)).isEmpty();
        Settings settings = Settings.FIRST.with("weather", "rain").withZoom(2);
        memory.keep(settings);
        memory.keep(city, PLAYER);
        assertThat(memory.settings()).isEqualTo(settings);
        assertThat(memory.player(city)).contains(PLAYER);
        assertThat(files(memory.folder())).hasSize(2);
    }

    @Test
    void anotherCityHasAnotherPlayer() {
        Memory memory = new Memory(folder);
        memory.keep(city, PLAYER);
        assertThat(memory.player(
                        Cities.generate(List.of(TestFiles.sample()), GenerateOptions.parse(Map.of("seed", "77")))))
                .isEmpty();
    }

    @Test
    void aReaderNeverSeesHalfASave() {
        Memory memory = new Memory(folder);
        memory.keep(city, PLAYER);
        CompletableFuture<Void> saving =
                CompletableFuture.runAsync(() -> IntStream.range(0, 60).forEach(i -> memory.keep(city, PLAYER)));
        do {
            assertThat(memory.player(city)).contains(PLAYER);
        } while (!saving.isDone());
        saving.join();
    }

    @Test
    void aDamagedSaveIsNamedAndLeftAsItIs() throws IOException {
        Memory memory = new Memory(folder);
        memory.keep(city, PLAYER);
        Path file = files(folder).get(0);
        String good = Files.readString(file);
        for (String bad : List.of(
                "",
                "{}",
                "[1]",
                good.substring(0, good.length() / 2),
                good.replaceAll("\"skin\" : \\d", "\"skin\" : 99"),
                good.replaceAll("\"top\" : \"\\w+\"", "\"top\" : null"),
                good.replaceAll("(?s)\"look\" : \\{.*?}", "\"look\" : null"))) {
            Files.writeString(file, bad);
            assertThatThrownBy(() -> memory.player(city))
                    .as(bad)
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(file + " is damaged");
            assertThat(file).hasContent(bad);
        }
    }

    @Test
    void settingsWithABadOptionNameTheFileAndTheOption() throws IOException {
        Memory memory = new Memory(folder);
        memory.keep(Settings.FIRST.with("weather", "rain"));
        Path file = files(folder).get(0);
        String good = Files.readString(file);
        Files.writeString(file, "\uFEFF" + good.replace("\n", "\r\n"));
        assertThat(memory.settings().options()).containsEntry("weather", "rain");
        Files.writeString(file, good.replace("rain", "hail"));
        assertThatThrownBy(memory::settings)
                .hasMessageContaining(file + " is damaged")
                .hasMessageContaining("weather");
    }

    @Test
    void whatIsTypedWinsOverWhatWasKept() {
        Shot shot = Settings.FIRST
                .with("weather", "rain")
                .with("time", "23:00")
                .under(ShotOptions.parse(Map.of("weather", "snow")));
        assertThat(shot.options()).containsEntry("weather", "snow").containsEntry("time", "23:00");
    }

    private static List<Path> files(Path folder) throws IOException {
        try (Stream<Path> found = Files.list(folder)) {
            return found.toList();
        }
    }
}
