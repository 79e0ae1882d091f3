package org.rowhome.renderer.shot;

import org.jspecify.annotations.Nullable;
import org.rowhome.sim.ViewAngle;

/** One picture of a city. {@link ShotOptions} says what each part means. */
public record Shot(@Nullable String at, Pan pan, ViewAngle angle, Size size, int scale, int level, Cutaway cutaway) {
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

    public boolean cutsAway() {
        return cutaway == Cutaway.ON || (cutaway == Cutaway.AUTO && level == 0);
    }
}
