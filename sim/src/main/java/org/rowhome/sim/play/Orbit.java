package org.rowhome.sim.play;

import org.rowhome.sim.Easing;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Sweeps;

/** The camera's angles, which turn in eased steps or freely. */
public final class Orbit {
    private static final int STEP_DEGREES = 45;
    private static final double SPIN_DEGREES_PER_SECOND = 90;
    private static final double TILT_DEGREES_PER_SECOND = 40;
    private static final double MIN_PITCH = 10;
    private static final double MAX_PITCH = 90;

    private ViewAngle from;
    private ViewAngle to;
    private double share = 1;

    public Orbit(ViewAngle start) {
        from = start;
        to = start;
    }

    /** To the next multiple of 45 degrees in a direction, which is 1 or -1. */
    void turn(int direction) {
        double steps = to.yawDegrees() / STEP_DEGREES;
        easeTo(new ViewAngle(
                (direction > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1) * STEP_DEGREES, to.pitchDegrees()));
    }

    /** To the nearest view in which edges are regular stairs. */
    void straighten() {
        easeTo(new ViewAngle(Math.rint(to.yawDegrees() / STEP_DEGREES) * STEP_DEGREES, ViewAngle.HOME.pitchDegrees()));
    }

    void update(Controls controls, double seconds) {
        share = Math.min(1, share + seconds / Sweeps.FALL_SECONDS);
        if (controls.spin() != 0 || controls.tilt() != 0) {
            ViewAngle now = angle();
            to = new ViewAngle(
                    now.yawDegrees() + controls.spin() * SPIN_DEGREES_PER_SECOND * seconds,
                    Math.clamp(
                            now.pitchDegrees() + controls.tilt() * TILT_DEGREES_PER_SECOND * seconds,
                            MIN_PITCH,
                            MAX_PITCH));
            share = 1;
        }
    }

    public ViewAngle angle() {
        double eased = Easing.inAndOut(share);
        return share == 1
                ? to
                : new ViewAngle(
                        from.yawDegrees() + (to.yawDegrees() - from.yawDegrees()) * eased,
                        from.pitchDegrees() + (to.pitchDegrees() - from.pitchDegrees()) * eased);
    }

    /** Where a turn will end. */
    public ViewAngle destination() {
        return to;
    }

    private void easeTo(ViewAngle next) {
        from = angle();
        to = next;
        share = 0;
    }
}
