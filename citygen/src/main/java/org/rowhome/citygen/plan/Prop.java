package org.rowhome.citygen.plan;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;

/**
 * Something small that stands at one spot.
 *
 * @param heightPx of its top above the sidewalk; a lamp's light hangs just below that
 * @param facingDegrees where its front looks: 0 is east, and 90 south
 * @param label a tree's species in the style, or what a sign or a subway entrance says
 * @param paved whether it stands on paving, where a tree needs a pit
 */
public record Prop(
        long id,
        Kind kind,
        Spot at,
        int heightPx,
        int facingDegrees,
        @Nullable String label,
        boolean paved) implements Thing {
    /** What it is. */
    public enum Kind {
        TREE(4, 0),
        SHRUB(7, 24),
        LAMP(2, 16),
        SIGNAL(2, 16),
        STOP_SIGN(1, 16),
        STREET_SIGN(1, 56),
        HYDRANT(3, 8),
        BIN(5, 12),
        BENCH(8, 20),
        BOLLARD(2, 4),
        PLANTER(6, 16),
        POST_BOX(5, 12),
        NEWS_BOX(5, 16),
        METER(1, 6),
        BIKE_RACK(4, 20),
        BUS_SHELTER(10, 44),
        SUBWAY_ENTRANCE(14, 56),
        FOUNTAIN(32, 48),
        MONUMENT(12, 24);

        private final int solidTexels;
        private final int reachTexels;

        Kind(int solidTexels, int reachTexels) {
            this.solidTexels = solidTexels;
            this.reachTexels = reachTexels;
        }

        /** The radius within which nobody can walk. */
        public int solidTexels() {
            return solidTexels;
        }
    }

    private static final int HEADROOM_PX = 24;

    @Override
    public Box bounds() {
        int reach = kind == Kind.TREE ? heightPx / 2 + HEADROOM_PX : kind.reachTexels;
        return new Box(at.x(), 0, at.z(), at.x(), heightPx + HEADROOM_PX, at.z()).widened(reach);
    }
}
