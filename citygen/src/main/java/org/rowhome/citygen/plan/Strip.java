package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Polyline;

/** Something long and narrow on a block or carriageway. */
public record Strip(Kind kind, Polyline line, int widthTexels) {
    /** What it is. Flat ones are painted in this order. */
    public enum Kind {
        STREAM(0),
        TRACK(0),
        GRAVEL_PATH(0),
        PATH(0),
        STEPS(0),
        /** A driveway, service road or parking aisle, at the level of the sidewalk. */
        DRIVE(0),
        RAIL(0),
        TRAM(0),
        /** A curb ramp. Its line runs from the curb onto the sidewalk. */
        RAMP(0),
        FENCE(30),
        RAILING(20),
        WALL(28),
        HEDGE(22);

        private final int heightPx;

        Kind(int heightPx) {
            this.heightPx = heightPx;
        }

        /** Zero for what can be walked over. */
        public int heightPx() {
            return heightPx;
        }
    }
}
