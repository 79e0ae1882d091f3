package org.rowhome.renderer.present;

import java.util.List;
import org.rowhome.renderer.shot.Lens;

/**
 * A window to show a canvas in, with the canvas's middle at its own. The canvas must be at least the window's size
 * divided by the zoom.
 *
 * @param width in screen pixels
 * @param zoom screen pixels for each canvas pixel; between whole numbers, the edges of pixels are filtered
 * @param panels drawn in order over the picture and the lens
 */
public record Screen(int width, int height, double zoom, Lens lens, Focus focus, List<Panel> panels) {}
