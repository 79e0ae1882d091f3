package org.rowhome.renderer.shot;

import org.jspecify.annotations.Nullable;

/**
 * The time of day, the season and the weather.
 *
 * @param animationFps how often foliage, water and characters change
 */
public record Conditions(Time time, Season season, Weather weather, boolean fireworks, boolean fire, int animationFps) {
    /** Rain and snow look like dashes standing still at a slower rate. */
    public static final int PRECIPITATION_FPS = 24;

    /**
     * Local solar time.
     *
     * @param sunDegrees if given, the time is when the sun stands this high, on the same side of noon as {@code hours}
     */
    public record Time(double hours, @Nullable Double sunDegrees) {}

    /** In the city's own hemisphere. */
    public enum Season {
        SPRING,
        SUMMER,
        AUTUMN,
        WINTER
    }

    /** What the sky is doing. */
    public enum Weather {
        CLEAR,
        CLOUDY,
        RAIN,
        SNOW
    }

    public boolean precipitates() {
        return weather == Weather.RAIN || weather == Weather.SNOW;
    }
}
