package org.rowhome.citygen.plan;

import org.rowhome.ingest.feature.RoofShape;

/**
 * The form of a roof.
 *
 * @param across whether the ridge runs the short way
 * @param lowWall the wall that the main slope faces, or -1 if that is left to the footprint
 * @param depthTexels how far back from the front the main roof goes, before a lower, flat wing; 0 if there is no wing
 */
public record Roof(RoofShape shape, boolean across, int lowWall, int depthTexels) {}
