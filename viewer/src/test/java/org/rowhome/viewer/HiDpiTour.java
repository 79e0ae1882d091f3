package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.play.Game;
import org.rowhome.viewer.hud.TravelMap;

/** For a Wayland screen of 640 by 400 pixels, two to a point. The argument is a folder for the viewer's memory. */
final class HiDpiTour {
    private HiDpiTour() {}

    public static void main(String[] args) {
        try (Viewer viewer = Viewer.open(
                TestCities::sample,
                ShotOptions.parse(Map.of("size", "240x136", "scale", "1", "at", "Spruce & 11th")),
                new Memory(Path.of(args[0])))) {
            Pilot pilot = new Pilot(viewer, () -> {});
            Screens screens = new Screens(viewer, pilot);
            screens.await(480, 272);
            pilot.press("h");
            screens.assertSquarePixels(480, 272, 2);
            pilot.press("F11");
            screens.assertSquarePixels(640, 400, 3);
            travel(viewer.game(), pilot, viewer.size());
            pilot.press("F11");
            screens.assertSquarePixels(480, 272, 2);
        }
        System.out.println("toured");
    }

    private static void travel(Game game, Pilot pilot, Shot.Size screen) {
        Spot clicked =
                new TravelMap(game.city(), game.player().footing().spot()).spotAt(new Shot.Pan(300, 210), screen);
        pilot.press("m");
        // A nested compositor follows the pointer's steps, and a corner puts the two in the same place.
        pilot.point(639, 399);
        pilot.point(0, 0);
        pilot.click(300, 210);
        pilot.frames(3);
        assertThat(game.player().footing().distance(clicked)).isLessThan(200);
    }
}
