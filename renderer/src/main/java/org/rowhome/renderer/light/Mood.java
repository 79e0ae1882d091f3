package org.rowhome.renderer.light;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.renderer.shot.Finish;
import org.rowhome.renderer.shot.Shot;

/**
 * The light, weather and finish of one moment.
 *
 * @param background 0xAARRGGBB; null for the sky's own
 * @param clock in seconds
 * @param live whether frames come many to a tick, as in the viewer
 */
public record Mood(
        Sky sky,
        Conditions conditions,
        Finish finish,
        @Nullable Integer background,
        double clock,
        boolean live) {
    /** Leaves, water, rain and snow repeat after this long, so that an animation of that length loops. */
    public static final int LOOP_SECONDS = 2;

    public static Mood of(City city, Shot shot) {
        return new Mood(
                Sky.of(city.summary().transform(), shot.conditions()),
                shot.conditions(),
                shot.finish(),
                shot.framing().background(),
                shot.clock(),
                false);
    }

    public Mood at(double otherClock) {
        return new Mood(sky, conditions, finish, background, otherClock, live);
    }

    public Mood liveAt(double otherClock) {
        return new Mood(sky, conditions, finish, background, otherClock, true);
    }

    /** The clock at a rate. A sum that falls a hair short of a tick counts as that tick. */
    public double ticks(int fps) {
        return clock * fps + 1e-6;
    }

    /** The clock, held at the last tick of a rate. */
    public double heldAt(int fps) {
        return Math.floor(ticks(fps)) / fps;
    }

    public int ticksInLoop() {
        return conditions.animationFps() * LOOP_SECONDS;
    }

    /** How far through their loop water and smoke are, from 0 to 1. */
    public double loopTurns() {
        return (long) ticks(conditions.animationFps()) % ticksInLoop() / (double) ticksInLoop();
    }

    /** The share of windows that are lit. */
    public double litWindows() {
        double dark = Math.clamp((6 - sky.sunDegrees()) / 10, 0, 1) * (sky.morning() ? 0.3 : 0.52);
        return Math.max(dark, conditions.precipitates() ? 0.22 : 0);
    }

    public boolean hasLamps() {
        return sky.lampsAreOn() && finish.look() != Finish.Look.SPHERE;
    }

    /** What the shaders must be built with. A software renderer pays for both sides of a branch. */
    public Set<String> features() {
        Set<String> features = new TreeSet<>(List.of(
                conditions.season().name(),
                conditions.weather().name(),
                finish.look().name(),
                finish.debug().name()));
        Map.of(
                        "LAMPS",
                        hasLamps(),
                        "LIT_WINDOWS",
                        litWindows() > 0,
                        "TEXELS",
                        finish.debug().name().startsWith("TEXEL"))
                .forEach((feature, wanted) -> {
                    if (wanted) {
                        features.add(feature);
                    }
                });
        return features;
    }
}
