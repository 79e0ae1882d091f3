package org.rowhome.viewer.hud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Starts;
import org.rowhome.sim.walk.Terrain;

class HudTest {
    @ParameterizedTest
    @CsvSource({"1280, 720", "2560, 1440", "3456, 2234", "1081, 1921", "5120, 1440", "801, 601", "640, 360"})
    void panelsFitTheWindowAndKeepApart(int width, int height) {
        City city = TestCities.sample();
        Terrain terrain = new Terrain(city);
        Game game = new Game(city, terrain, Starts.atHome(city, terrain, ViewAngle.HOME), ViewAngle.HOME, 0, true);
        Shot.Size window = new Shot.Size(width, height);
        Hud hud = new Hud(null);
        for (Hints hints : List.of(Hints.KEYBOARD, Hints.GAMEPAD)) {
            List<PixelRect> panels = hud.overWalk(game, window, hints, true).stream()
                    .map(panel -> new PixelRect(
                            panel.left(), panel.top(), panel.width() * panel.scale(), panel.height() * panel.scale()))
                    .toList();
            assertThat(panels)
                    .hasSize(4)
                    .allMatch(panel -> panel.left() >= 0
                            && panel.top() >= 0
                            && panel.left() + panel.width() <= width
                            && panel.top() + panel.height() <= height)
                    .allMatch(panel -> panels.stream().filter(panel::overlaps).count() == 1);
        }
    }
}
