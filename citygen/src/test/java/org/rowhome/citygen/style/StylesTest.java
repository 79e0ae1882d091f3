package org.rowhome.citygen.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.Layers;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.testing.TestFiles;

class StylesTest {
    @Test
    void theBuiltInStylesPassTheChecksOnUsersStyles() {
        for (String name : Styles.BUILT_IN) {
            assertThat(parse("extends: " + name)).isEqualTo(Styles.builtIn(name));
        }
    }

    @Test
    void aStyleChangesOnlyTheKeysThatItNames() {
        Style base = Styles.builtIn(Styles.DEFAULT);
        Style wide = parse("\uFEFFextends: philadelphia\r\nstreets:\r\n  sidewalk-metres: 5\r\n");
        assertThat(wide.streets().sidewalkMetres()).isEqualTo(5);
        assertThat(wide.streets().laneMetres()).isEqualTo(base.streets().laneMetres());
        assertThat(wide.ramps()).isEqualTo(base.ramps());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "streets:;  lane-metres: 3;  sidewalk: 5 | line 4: streets.sidewalk: no such key",
                "streets:;  lane-metres: wide | line 3: streets.lane-metres: expected a number",
                "streets:;  lane-metres: -3 | line 3: streets.lane-metres: expected a number from 0 up",
                "streets:;  lane-metres: 0 | line 3: streets.lane-metres: expected at least 1",
                "props:;  sign-corner-px: 100000000 | line 3: props.sign-corner-px: expected at most 9",
                "replace: [buildings];buildings: {} | line 3: buildings: expected at least one building type",
                "replace: houses | line 2: replace: expected a list of top-level keys",
                "ramps:;  brick: [red] | line 3: ramps.brick: expected 7 quoted colours",
                "buildings:;  trinity:;    paint: [red, mauve] | line 4: buildings.trinity.paint.1: there is no ramp named 'mauve'",
                "buildings:;  trinity:;    walls: {brick: [bricks]} | line 4: buildings.trinity.walls.brick.0: there is no ramp named 'bricks'",
                "buildings:;  glas-tower: null | line 3: buildings.glas-tower: no such key to remove",
                "name: a;name: b | line 3: not valid YAML",
                "name: [a | not valid YAML"
            })
    void aMistakeIsReportedWithItsKeyAndLine(String lines, String message) {
        assertThatThrownBy(() -> parse("extends: philadelphia\n" + lines.replace(';', '\n')))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStyleThatOverflowsThePaletteIsRefused() {
        String ramps = IntStream.range(0, Ramp.MAX_RAMPS)
                .mapToObj(i -> "\n  extra" + i + ": " + Collections.nCopies(Ramp.STEPS, "abcdef"))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> parse("extends: philadelphia\nramps:" + ramps))
                .hasMessageContaining("a palette holds");
    }

    @Test
    void oneKeyToReplaceNeedsNoBrackets() {
        Style style = parse(
                "extends: philadelphia\nreplace: signs\nsigns: {trades: {}, advertisements: [], flags: [banner]}");
        assertThat(style.signs().trades()).isEmpty();
    }

    @Test
    void parkingOfNoWidthLeavesStreetsWithoutIt(@TempDir Path folder) throws IOException {
        Path style =
                Files.writeString(folder.resolve("mine.yaml"), "extends: philadelphia\nstreets: {parking-metres: 0}");
        City city =
                Cities.load(TestFiles.sample(), GenerateOptions.parse(Map.of("style", style.toString())), Layers.BUILT);
        assertThat(TestCities.all(city, Street.class))
                .flatExtracting(Street::lanes)
                .extracting(Street.Lane::use)
                .contains(Street.Use.DRIVE)
                .doesNotContain(Street.Use.PARKING);
    }

    @Test
    void theSampleStyleLoads() {
        Style london =
                Styles.load(TestFiles.inProject("samples/london-style.yaml").toString());
        assertThat(london.buildingType("town-house").walls())
                .containsOnlyKeys(BuildingType.Material.BRICK, BuildingType.Material.PLASTER);
    }

    @Test
    void aStyleCannotExtendAFile() {
        assertThatThrownBy(() -> parse("extends: ../other")).hasMessageContaining("line 1: extends: expected one of");
    }

    private static Style parse(String text) {
        return Styles.parse("mine.yaml", text.getBytes(StandardCharsets.UTF_8));
    }
}
