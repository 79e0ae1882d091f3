package org.rowhome.renderer.light;

import org.rowhome.renderer.camera.PixelRect;

/**
 * A few pixels drawn over the picture.
 *
 * @param rect in world pixels
 * @param depth what is nearer than this hides it; infinite for one in front of everything
 * @param glows whether it keeps its own colour in the dark
 */
public record Particle(Shape shape, PixelRect rect, double depth, int ramp, int step, boolean glows) {
    /** What is drawn in the rectangle. The shaders know these by their ordinals. */
    public enum Shape {
        DOT,
        STREAK,
        /** A ring that shows only on level surfaces. */
        SPLASH
    }
}
