package org.rowhome.citygen.plan;

import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.feature.ShopKind;

/** A shopfront on a stretch of one wall. {@code name} is null unless the map gives one. */
public record Shop(ShopKind kind, @Nullable String name, int wall, int fromTexels, int toTexels) {
    private static final int DOOR_FROM_END_TEXELS = 14;

    /** The middle of its door, along the wall. */
    public int doorTexels() {
        return toTexels - DOOR_FROM_END_TEXELS;
    }

    public boolean covers(int otherWall, int texels) {
        return wall == otherWall && texels >= fromTexels && texels < toTexels;
    }
}
