package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.walk.Footing;
import org.rowhome.viewer.MockGamepad.Axis;
import org.rowhome.viewer.MockGamepad.Button;

/** Plugs a {@link MockGamepad} into a running viewer, and uses all of it. The argument is a folder for the memory. */
record GamepadTour(Viewer viewer, Game game, Pilot pilot, MockGamepad pad) {
    public static void main(String[] args) throws IOException, InterruptedException {
        Memory memory = new Memory(Path.of(args[0]));
        try (Viewer viewer = Viewer.open(
                TestCities::sample,
                ShotOptions.parse(Map.of("size", "240x136", "scale", "1", "at", "Spruce & 11th", "life", "off")),
                memory)) {
            Pilot pilot = new Pilot(viewer, () -> {});
            pilot.frames(2);
            int keys = guideHeight(viewer);
            try (MockGamepad pad = new MockGamepad()) {
                pilot.frames(1);
                GamepadTour tour = new GamepadTour(viewer, viewer.game(), pilot, pad);
                tour.walk();
                assertThat(guideHeight(viewer)).as("the pad's shorter guide").isLessThan(keys);
                pilot.press("x");
                assertThat(guideHeight(viewer)).isEqualTo(keys);
                tour.camera();
                tour.map();
                tour.settings();
                pad.set(Axis.RIGHT_X, 1);
                pilot.frames(1);
            }
            pilot.frames(1);
            ViewAngle unplugged = viewer.game().orbit().angle();
            pilot.frames(2);
            assertThat(viewer.game().orbit().angle()).isEqualTo(unplugged).isNotEqualTo(ViewAngle.HOME);
        }
        assertThat(memory.settings())
                .isEqualTo(Settings.FIRST
                        .withZoom(1)
                        .withGuide(false)
                        .with("time", "18:00")
                        .with("weather", "cloudy"));
        System.out.println("toured");
    }

    private static int guideHeight(Viewer viewer) {
        return viewer.panels().stream().mapToInt(Panel::height).max().orElseThrow();
    }

    /** From the corner, down the screen is into the open crossing. */
    private void walk() {
        assertThat(texelsDown(0.2)).as("a stick's drift").isZero();
        double walked = texelsDown(1);
        assertThat(walked).isGreaterThan(3);
        assertThat(texelsDown(0.625)).isCloseTo(walked / 2, within(0.1));
        assertThat(texelsDown(-1)).isCloseTo(-walked, within(0.1));
        pad.set(Button.A, true);
        assertThat(texelsDown(1)).isGreaterThan(walked * 1.5);
        pad.set(Button.A, false);
    }

    private double texelsDown(double push) {
        Footing before = game.player().footing();
        push(Axis.LEFT_Y, push, 2);
        Footing after = game.player().footing();
        ViewAngle angle = game.orbit().angle();
        return (after.x() - before.x()) * angle.towardsX() + (after.z() - before.z()) * angle.towardsZ();
    }

    private void camera() {
        press(Button.RIGHT_BUMPER);
        assertThat(game.orbit().destination().yawDegrees()).isEqualTo(90);
        press(Button.LEFT_BUMPER);
        pilot.frames(6);
        assertThat(game.orbit().angle()).isEqualTo(ViewAngle.HOME);
        push(Axis.RIGHT_X, 1, 2);
        push(Axis.RIGHT_Y, 1, 3);
        assertThat(game.orbit().angle().yawDegrees()).isCloseTo(60, within(0.01));
        assertThat(game.orbit().angle().pitchDegrees()).isCloseTo(40, within(0.01));
        press(Button.RIGHT_THUMB);
        assertThat(game.orbit().destination()).isEqualTo(ViewAngle.HOME);
    }

    private void map() {
        Spot start = game.player().footing().spot();
        press(Button.BACK);
        push(Axis.LEFT_X, 1, 1);
        press(Button.B);
        press(Button.Y);
        assertThat(game.player().footing().spot()).isEqualTo(start);
        press(Button.BACK);
        push(Axis.LEFT_X, -1, 1);
        press(Button.Y);
        assertThat(game.player().footing().x()).isLessThan(start.x() - 400);
    }

    private void settings() {
        push(Axis.DPAD_Y, -1, 1);
        push(Axis.DPAD_Y, -1, 1);
        push(Axis.DPAD_Y, 1, 1);
        push(Axis.DPAD_X, 1, 3);
        push(Axis.DPAD_X, -1, 1);
        press(Button.START);
    }

    private void press(Button button) {
        pad.set(button, true);
        pilot.frames(1);
        pad.set(button, false);
        pilot.frames(1);
    }

    private void push(Axis axis, double push, int frames) {
        pad.set(axis, push);
        pilot.frames(frames);
        pad.set(axis, 0);
        pilot.frames(1);
    }
}
