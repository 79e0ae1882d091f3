package org.rowhome.sim;

import org.rowhome.citygen.mesh.Figure;

/** A figure at a place in the plan. It is drawn with its origin on a whole canvas pixel, and is never cut. */
public record Actor(Figure figure, double x, double heightPx, double z) {}
