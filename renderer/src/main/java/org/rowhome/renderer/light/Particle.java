package org.rowhome.renderer.light;

import org.rowhome.renderer.camera.PixelRect;

/**
 * A few pixels drawn over the picture.
 *
 * @param rect in world pixels
 * @param depth what is nearer than this hides it; infinite for one in front of everything
 * @param cover the share of its pixels that are drawn; a dither takes the rest
 */
public record Particle(Shape shape, PixelRect rect, double depth, int ramp, int step, double cover) {
    /** What is drawn in the rectangle. The shaders know these by their ordinals. */
    public enum Shape {
        DOT,
        STREAK,
        /** A ring that shows only on level surfaces. */
        SPLASH,
        /** A ball, lighter on top. */
        PUFF,
        /** A dot that keeps its own colour in the dark. */
        FLAME
    }
}
