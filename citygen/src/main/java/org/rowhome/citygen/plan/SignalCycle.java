package org.rowhome.citygen.plan;

/**
 * The cycle that every signal and every timetable in a city shares. Streets that run more east and west have the first
 * half, and the others the second. A set of ticks is an int with a bit for each.
 */
public final class SignalCycle {
    public static final int TICKS = Integer.SIZE;
    public static final double TICK_SECONDS = 0.875;
    public static final int HALF_TICKS = TICKS / 2;
    /** People have the crosswalks for this long. Cars wait until then to turn across them, unless that would jam a street. */
    public static final int WALK_TICKS = 10;

    private static final int GREEN_TICKS = 11;
    private static final int AMBER_TICKS = 2;
    /** So that a picture at clock 0 catches cars and people already on their way across. */
    private static final double TICKS_AT_CLOCK_ZERO = 3.4;

    /** What a signal shows. */
    public enum Aspect {
        GREEN,
        AMBER,
        RED
    }

    private SignalCycle() {}

    public static double ticks(double clockSeconds) {
        return clockSeconds / TICK_SECONDS + TICKS_AT_CLOCK_ZERO;
    }

    /** The tick at which green starts for a direction of travel. */
    public static int greenStart(double alongX, double alongZ) {
        return Math.abs(alongX) >= Math.abs(alongZ) ? 0 : HALF_TICKS;
    }

    public static Aspect aspect(int greenStart, double ticks) {
        int since = Math.floorMod((long) Math.floor(ticks) - greenStart, TICKS);
        return since < GREEN_TICKS ? Aspect.GREEN : since < GREEN_TICKS + AMBER_TICKS ? Aspect.AMBER : Aspect.RED;
    }

    /** The ticks at which a car may be one step past the stop line. It starts to roll a tick and a half before. */
    public static int entries(int greenStart, boolean turning) {
        int first = turning ? WALK_TICKS : 2;
        return Integer.rotateLeft((1 << (GREEN_TICKS + AMBER_TICKS)) - (1 << first), greenStart);
    }
}
