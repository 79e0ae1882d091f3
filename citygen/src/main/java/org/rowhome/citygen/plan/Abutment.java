package org.rowhome.citygen.plan;

/** A stretch of a wall that a neighbour stands against, up to a height above the sidewalk. */
public record Abutment(int wall, int fromTexels, int toTexels, int topPx) {}
