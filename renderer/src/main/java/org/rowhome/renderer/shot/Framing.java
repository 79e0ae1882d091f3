package org.rowhome.renderer.shot;

import org.jspecify.annotations.Nullable;
import org.rowhome.ingest.projection.GeoBox;

/**
 * What the picture is fitted round, and what is written on it.
 *
 * @param only the one building or block to draw
 * @param background 0xAARRGGBB, opaque or wholly transparent; null for the sky's own
 */
public record Framing(
        boolean northUp,
        boolean fit,
        @Nullable GeoBox frame,
        @Nullable String only,
        @Nullable Integer background,
        boolean labels,
        boolean credit,
        @Nullable String title) {
    public boolean isFramed() {
        return fit || frame != null || only != null;
    }
}
