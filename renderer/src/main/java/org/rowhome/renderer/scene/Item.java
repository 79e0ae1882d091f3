package org.rowhome.renderer.scene;

import org.rowhome.citygen.geo.Box;

/**
 * A mesh to draw.
 *
 * @param tag tells it from its neighbours, for outlines; 0 for the ground
 * @param cutPx nothing of it is drawn above this height
 * @param cap whether it is lowered to the cut, instead of losing what is above
 */
public record Item(GpuMesh mesh, int tag, int cutPx, boolean cap) {
    public Box bounds() {
        return mesh.bounds().cutAt(cutPx);
    }
}
