package org.rowhome.sim.play;

/** What is held down, each from -1 to 1. Right and down are as on the screen. */
public record Controls(double right, double down, boolean run, double spin, double tilt) {
    public static final Controls NONE = new Controls(0, 0, false, 0, 0);
}
