package org.rowhome.sim.life;

import org.rowhome.citygen.plan.SignalCycle;

/**
 * When street life is looked at.
 *
 * @param clock the animation's time, in seconds
 * @param hours local solar time, which sets how many are about
 * @param framesPerSecond how often people change pose
 */
public record Moment(double clock, double hours, boolean raining, boolean cold, int framesPerSecond) {
    /** The share of the busiest hour's life, at midnight and every third hour after it. */
    private static final double[] BUSTLE = {0.3, 0.08, 0.3, 0.9, 1, 1, 0.95, 0.62, 0.3};

    /** The same hour and weather at another clock. */
    public Moment at(double otherClock) {
        return new Moment(otherClock, hours, raining, cold, framesPerSecond);
    }

    double bustle() {
        double at = (hours % 24 + 24) % 24 / 3;
        int before = (int) at;
        return BUSTLE[before] + (BUSTLE[before + 1] - BUSTLE[before]) * (at - before);
    }

    /** Whether children and birds are up. */
    boolean isDay() {
        return hours >= 7 && hours < 20;
    }

    /** Whether anyone would sit outside for pleasure. */
    boolean isMild() {
        return !raining && !cold;
    }

    long frame() {
        return (long) Math.floor(clock * framesPerSecond + 1e-6);
    }

    double ticks() {
        return SignalCycle.ticks(clock);
    }
}
