package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.ShotOptions;

/** Walks in short frames, of which the viewer draws only a part, and compares the window with whole pictures. */
public final class SteadyTour {
    private static final int WIDTH = 481;
    private static final int HEIGHT = 300;

    /** A run of frames holds the player to a pixel that a picture need not choose. */
    private static final PixelRect PLAYER = new PixelRect(WIDTH / 2 - 60, HEIGHT / 2 - 30, 120, 110);

    private SteadyTour() {}

    /** Takes a folder for the viewer's memory. */
    public static void main(String[] args) {
        Map<String, String> options = Map.of(
                "size", WIDTH + "x" + HEIGHT, "scale", "1", "at", "Spruce & 11th", "life", "false", "time", "night");
        try (Viewer viewer =
                Viewer.open(TestCities::sample, ShotOptions.parse(options), new Memory(Path.of(args[0])))) {
            Pilot pilot = new Pilot(viewer, () -> {});
            pilot.press("h");
            for (String weather : List.of("clear", "cloudy", "rain", "snow")) {
                for (String key : List.of("d", "w", "a", "s")) {
                    pilot.hold(Set.of(key));
                    assertFreshAfter(14, viewer, weather);
                }
                // Steam thins out slowly, and a step would hide what it leaves behind.
                pilot.hold(Set.of());
                assertFreshAfter(120, viewer, weather);
                pilot.press("g");
            }
        }
        System.out.println("toured");
    }

    private static void assertFreshAfter(int frames, Viewer viewer, String weather) {
        for (int frame = 0; frame < frames; frame++) {
            viewer.frame(1.0 / 60);
        }
        assertThat(strayPixels(viewer))
                .as("%s, after %d frames", weather, frames)
                .isZero();
    }

    private static int strayPixels(Viewer viewer) {
        int[] shown = Screens.read(WIDTH, HEIGHT);
        Picture whole = viewer.picture(camera -> camera);
        List<PixelRect> skipped = new ArrayList<>(List.of(PLAYER));
        viewer.panels()
                .forEach(panel -> skipped.add(new PixelRect(
                        panel.left(), panel.top(), panel.width() * panel.scale(), panel.height() * panel.scale())));
        return (int) new PixelRect(0, 0, WIDTH, HEIGHT)
                .tiles(1, 1).stream()
                        .filter(pixel -> skipped.stream().noneMatch(pixel::overlaps))
                        .filter(pixel -> (shown[(HEIGHT - 1 - pixel.top()) * WIDTH + pixel.left()] & 0xFFFFFF)
                                != whole.palette().colours().get(whole.index(pixel.left(), pixel.top())))
                        .count();
    }
}
