package org.rowhome.viewer;

import java.util.Map;

/** Counts frames, for a report at the end of a timed walk. The first second is left out, as warming up. */
public final class FrameTimes {
    private static final double WARM_UP_SECONDS = 1;
    private static final double SLOW_SECONDS = 0.05;

    private double seconds;
    private double counted;
    private double worst;
    private int frames;
    private int slow;

    void add(double frameSeconds) {
        seconds += frameSeconds;
        if (seconds > WARM_UP_SECONDS) {
            counted += frameSeconds;
            worst = Math.max(worst, frameSeconds);
            frames++;
            slow += frameSeconds > SLOW_SECONDS ? 1 : 0;
        }
    }

    double seconds() {
        return seconds;
    }

    public Map<String, Long> report() {
        return Map.of(
                "frames",
                (long) frames,
                "fps",
                frames == 0 ? 0 : Math.round(frames / counted),
                "worst_ms",
                Math.round(worst * 1000),
                "frames_over_50_ms",
                (long) slow);
    }
}
