package org.rowhome.citygen.plan;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/**
 * A street from one junction to the next. One-way traffic runs along {@code centre}, and "right" is seen along it.
 *
 * @param centre midway between the curbs; its ends lie near the junctions, not always on them
 * @param widthTexels between the curbs
 * @param heightsPx of the roadway at each vertex of {@code centre} on a bridge or ramp; empty on the ground
 */
public record Street(
        long id,
        @Nullable String name,
        WayKind kind,
        Polyline centre,
        int widthTexels,
        boolean oneWay,
        MapWay.Level level,
        Section section,
        End start,
        End end,
        List<Integer> heightsPx)
        implements Thing {
    /**
     * What lies across the street.
     *
     * @param lanes from left to right; they fill the width, and at least one is for driving
     * @param divided whether it is one half of a dual carriageway, whose other half is on its left
     */
    public record Section(
            Surface surface, List<Lane> lanes, int leftSidewalkTexels, int rightSidewalkTexels, boolean divided) {}

    /**
     * A strip of the carriageway.
     *
     * @param offsetTexels of its middle to the right of the centre, as {@link Edge#at} counts "out"
     * @param forward whether vehicles in it face along the centre
     */
    public record Lane(Use use, int offsetTexels, int widthTexels, boolean forward) {}

    /** What a lane is for. */
    public enum Use {
        DRIVE,
        BIKE,
        PARKING
    }

    /** What traffic that arrives at an end must obey. */
    public enum Control {
        NONE,
        STOP,
        SIGNAL
    }

    /**
     * Where a street meets others. Distances are along the centre, from this end of it.
     *
     * @param junction the same for every street that ends there
     * @param arms how many street ends meet there; 1 at a dead end or the map's edge
     * @param mouthTexels to the curb line of the crossing street
     */
    public record End(long junction, Spot at, int arms, Control control, int mouthTexels, boolean crosswalk) {
        public static final int CROSSWALK_TEXELS = 44;
        private static final int BEFORE_CROSSWALK_TEXELS = 14;
        private static final int BEFORE_STOP_LINE_TEXELS = 18;

        /** To the nearer edge of the crosswalk. */
        public int crosswalkTexels() {
            return mouthTexels + BEFORE_CROSSWALK_TEXELS;
        }

        /** To where traffic waits, and where lanes and their paint begin. */
        public int stopLineTexels() {
            return crosswalk ? crosswalkTexels() + CROSSWALK_TEXELS + BEFORE_STOP_LINE_TEXELS : mouthTexels;
        }
    }

    public List<Lane> lanes() {
        return section.lanes();
    }

    /** False for a motorway and a country road. */
    public boolean hasSidewalks() {
        return section.leftSidewalkTexels() > 0;
    }

    /** Whether it runs on a {@link Bridge}, with no curbs of its own on the ground. */
    public boolean raised() {
        return !heightsPx.isEmpty();
    }

    /** Finds positions by distance along the street. Keep it for many questions. */
    public Route route() {
        return new Route(centre, heightsPx);
    }

    @Override
    public Box bounds() {
        return Box.of(centre.envelope(), 0, raised() ? Collections.max(heightsPx) + 1 : 1)
                .widened(widthTexels + 16);
    }
}
