package org.rowhome.citygen.mesh;

import org.rowhome.citygen.art.Tile;

/**
 * A quad, or a triangle whose last corner is repeated. Lengths are in the plan's units, from the mesh's origin.
 *
 * @param corners X, H and Z of four corners
 * @param normalX with the next two, perpendicular to the face in the plan's units; for a sprite, the direction that it is lit as
 */
@SuppressWarnings("ArrayRecordComponent") // Faces are made by the million, and never compared.
public record Face(
        float[] corners, float normalX, float normalH, float normalZ, Skin skin, Tile tile, Mapping mapping) {
    /** How the tile lies on the face. */
    public enum Kind {
        /** Repeats, anchored to the world. */
        PATTERN,
        /** Starts at the first corner, and may have gaps. */
        STAMP,
        /** All corners are one point, round which the tile faces the camera, a texel to a pixel. */
        SPRITE
    }

    /**
     * Tile coordinates, in the tile's own texels: their values at the first corner, their change along each axis of the
     * plan, and how often the tile starts again.
     */
    public record Mapping(
            Kind kind,
            float u,
            float v,
            float uPerX,
            float uPerZ,
            float vPerX,
            float vPerH,
            float vPerZ,
            int periodU,
            int periodV) {}

    /** Whether it blocks the sun. */
    public boolean castsShadow() {
        return skin.layer() == 0;
    }
}
