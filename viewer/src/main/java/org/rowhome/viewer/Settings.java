package org.rowhome.viewer;

import java.util.HashMap;
import java.util.Map;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;

/**
 * What the viewer's keys have set.
 *
 * @param options shot options, as they would be typed
 * @param zoom steps in from the window's own scale; each step below zero halves the density
 */
record Settings(Map<String, String> options, int zoom, boolean smooth, boolean guide, boolean fullScreen) {
    static final Settings FIRST = new Settings(Map.of(), 0, true, true, false);

    private static final int NEAREST = 4;
    private static final int FARTHEST = -4;

    Settings {
        options = Map.copyOf(options);
        ShotOptions.parse(options);
        zoom = Math.clamp(zoom, FARTHEST, NEAREST);
    }

    Settings with(String option, String value) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(option, value);
        return new Settings(changed, zoom, smooth, guide, fullScreen);
    }

    Settings withZoom(int steps) {
        return new Settings(options, steps, smooth, guide, fullScreen);
    }

    Settings withSmooth(boolean on) {
        return new Settings(options, zoom, on, guide, fullScreen);
    }

    Settings withGuide(boolean on) {
        return new Settings(options, zoom, smooth, on, fullScreen);
    }

    Settings withFullScreen(boolean on) {
        return new Settings(options, zoom, smooth, guide, on);
    }

    /** What was typed for this run wins over what was kept. */
    Shot under(Shot typed) {
        Map<String, String> merged = new HashMap<>(options);
        merged.putAll(typed.options());
        return ShotOptions.parse(merged);
    }
}
