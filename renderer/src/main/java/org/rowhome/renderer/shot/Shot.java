package org.rowhome.renderer.shot;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.plan.City;
import org.rowhome.sim.ViewAngle;

/**
 * One picture of a city. {@link ShotOptions} says what each part means.
 *
 * @param options as they were typed; the other parts follow from them
 * @param clock the animation's time, in seconds
 * @param duration the animation's length, in seconds; 0 for a still
 */
public record Shot(
        Map<String, String> options,
        @Nullable String at,
        Pan pan,
        @Nullable Boolean smooth,
        ViewAngle angle,
        Size size,
        int scale,
        int level,
        Cutaway cutaway,
        Framing framing,
        Conditions conditions,
        Finish finish,
        boolean life,
        double clock,
        double duration) {
    /** Canvas pixels right and down. */
    public record Pan(double right, double down) {}

    /** In canvas pixels. */
    public record Size(int width, int height) {}

    /** Whether what hides the subject is lowered. */
    public enum Cutaway {
        AUTO,
        ON,
        OFF
    }

    /** Whether the subject stands in the room at {@code at}. */
    public boolean inside() {
        return ShotOptions.INSIDE.get(options);
    }

    /** Whether an enlarged picture slides by the camera's leftover fraction of a pixel. */
    public boolean smoothCamera(boolean unlessGiven) {
        return Objects.requireNonNullElse(smooth, unlessGiven);
    }

    public boolean cutsAway() {
        return cutaway == Cutaway.ON || (cutaway == Cutaway.AUTO && level == 0 && !framing.isFramed());
    }

    /** The same shot with one option changed. */
    public Shot with(String option, Object value) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(option, value.toString());
        return ShotOptions.parse(changed);
    }

    /** With {@code yaw=north} turned into the city's own angle. */
    public Shot facing(City city) {
        return framing.northUp() ? with("yaw", city.summary().transform().angleDegrees()) : this;
    }

    /** An animation's frames per second. */
    public int fps() {
        return conditions.precipitates() || conditions.fireworks()
                ? Conditions.PRECIPITATION_FPS
                : conditions.animationFps();
    }

    /** At least one. */
    public int frames() {
        return (int) Math.max(1, Math.round(duration * fps()));
    }

    /** One frame of the animation, as a still. */
    public Shot frame(int number) {
        return with("duration", 0)
                .with("clock", Math.min(ShotOptions.MAX_CLOCK_SECONDS, clock + (double) number / fps()));
    }
}
