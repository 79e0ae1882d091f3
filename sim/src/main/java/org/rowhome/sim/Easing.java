package org.rowhome.sim;

/** Curves from 0 to 1, for a share of the time that goes from 0 to 1. */
public final class Easing {
    private Easing() {}

    /** Starts at twice its mean speed, and comes to rest. */
    public static double out(double share) {
        return share * (2 - share);
    }

    /** Starts and ends at rest. */
    public static double inAndOut(double share) {
        return share * share * (3 - 2 * share);
    }
}
