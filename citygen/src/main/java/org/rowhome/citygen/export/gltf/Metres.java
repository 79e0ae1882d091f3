package org.rowhome.citygen.export.gltf;

import org.rowhome.citygen.geo.Grid;

/** From the plan's units to glTF's. */
public final class Metres {
    private Metres() {}

    public static float across(double texels) {
        return (float) (texels / Grid.TEXELS_PER_METRE);
    }

    static float up(double heightPx) {
        return (float) (heightPx / Grid.HEIGHT_PX_PER_METRE);
    }
}
