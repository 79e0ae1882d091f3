package org.rowhome.citygen.plan;

/** A street door: the index of its wall, and how far along it the door's middle is. */
public record Door(int wall, int centreTexels) {}
