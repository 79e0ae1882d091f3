package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.viewer.window.Command;

class DialsTest {
    private static Dials typed(Map<String, String> options) {
        return new Dials(TestCities.sample(), Settings.FIRST, ShotOptions.parse(options));
    }

    @Test
    void whatIsTypedHoldsForOneRunAndWhatKeysSetIsKept() {
        Dials dials = typed(Map.of("density", "4", "smooth-camera", "false", "weather", "rain"));
        assertThat(dials.settings()).isEqualTo(Settings.FIRST.withZoom(-2).withSmooth(false));
        assertThat(dials.kept()).isEqualTo(Settings.FIRST);

        dials.zoom(true);
        dials.turn(Command.SMOOTH);
        dials.turn(Command.WEATHER);
        dials.turn(Command.PIXEL_LOCK);
        assertThat(dials.kept()).isEqualTo(Settings.FIRST.withZoom(-1).with("weather", "snow"));
    }

    @ParameterizedTest
    @CsvSource({"TIME, 7", "WEATHER, 4", "SEASON, 4", "LOOK, 3", "LENS, 2", "CUTAWAY, 2", "PIXEL_LOCK, 2"})
    void aKeyGoesThroughItsValuesAndRoundAgain(Command key, int values) {
        Dials dials = typed(Map.of());
        List<Map<String, String>> seen = new ArrayList<>();
        for (int press = 0; press <= values; press++) {
            dials.turn(key);
            seen.add(dials.shot().options());
        }
        assertThat(seen.subList(0, values)).doesNotHaveDuplicates().startsWith(seen.get(values));
    }
}
