package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Pathfinder;
import org.rowhome.sim.walk.Terrain;

/** Steers a real window with real key events, a fixed time step to each frame, so that no machine is too slow for it. */
final class Pilot {
    static final int FRAMES_PER_SECOND = 12;

    private static final double STEP_SECONDS = 1.0 / FRAMES_PER_SECOND;

    private final Viewer viewer;
    private final Runnable afterEachFrame;
    private Set<String> held = Set.of();

    Pilot(Viewer viewer, Runnable afterEachFrame) {
        this.viewer = viewer;
        this.afterEachFrame = afterEachFrame;
        // With no window manager, keys go to the window under the pointer.
        xdotool(List.of("mousemove", "100", "100"));
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            viewer.frame(STEP_SECONDS);
            afterEachFrame.run();
        }
    }

    void press(String key) {
        xdotool(List.of("key", key));
        frames(1);
    }

    void point(int x, int y) {
        xdotool(List.of("mousemove", "" + x, "" + y));
        frames(1);
    }

    void click(int x, int y) {
        xdotool(List.of("mousemove", "" + x, "" + y, "click", "1"));
        frames(1);
    }

    void resize(int width, int height) {
        xdotool(List.of("search", "--name", "^Rowhome$", "windowsize", "--sync", "" + width, "" + height));
        frames(1);
    }

    void hold(Set<String> keys) {
        List<String> words = new ArrayList<>();
        held.stream().filter(key -> !keys.contains(key)).forEach(key -> words.addAll(List.of("keyup", key)));
        keys.stream().filter(key -> !held.contains(key)).forEach(key -> words.addAll(List.of("keydown", key)));
        held = keys;
        if (!words.isEmpty()) {
            xdotool(words);
        }
    }

    void walkTo(Terrain terrain, Footing goal) {
        Player player = viewer.game().player();
        List<Footing> path = Pathfinder.find(terrain, player.footing(), goal, 60_000);
        assertThat(path).as("a way from %s to %s", player.footing(), goal).isNotEmpty();
        for (Footing next : path) {
            for (int tries = 0; player.footing().distance(next.spot()) > 4 && tries < 6; tries++) {
                hold(keysTowards(
                        next.x() - player.footing().x(),
                        next.z() - player.footing().z()));
                frames(1);
            }
        }
        hold(Set.of());
        frames(1);
        assertThat(player.footing().distance(goal.spot())).isLessThan(12);
    }

    void approach(Spot goal, BooleanSupplier isNearEnough) {
        Player player = viewer.game().player();
        frames(1);
        for (int tries = 0; tries < 40 && !isNearEnough.getAsBoolean(); tries++) {
            hold(keysTowards(
                    goal.x() - player.footing().x(), goal.z() - player.footing().z()));
            frames(1);
        }
        hold(Set.of());
    }

    private Set<String> keysTowards(double dx, double dz) {
        ViewAngle angle = viewer.game().orbit().angle();
        double right = dx * angle.towardsZ() - dz * angle.towardsX();
        double down = dx * angle.towardsX() + dz * angle.towardsZ();
        double least = Math.hypot(dx, dz) * Math.sin(Math.PI / 8);
        Set<String> keys = new TreeSet<>();
        if (Math.abs(right) > least) {
            keys.add(right > 0 ? "d" : "a");
        }
        if (Math.abs(down) > least) {
            keys.add(down > 0 ? "s" : "w");
        }
        return keys;
    }

    private static void xdotool(List<String> words) {
        try {
            assertThat(new ProcessBuilder(Stream.concat(Stream.of("xdotool"), words.stream())
                                    .toList())
                            .inheritIO()
                            .start()
                            .waitFor())
                    .isZero();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
