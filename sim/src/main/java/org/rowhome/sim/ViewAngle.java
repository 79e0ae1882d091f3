package org.rowhome.sim;

import org.rowhome.citygen.geo.Grid;

/** Where the camera stands. At yaw 0 it is to the grid's south, and at 45 to its south-east; pitch 90 looks down. */
public record ViewAngle(double yawDegrees, double pitchDegrees) {
    public static final ViewAngle HOME = new ViewAngle(45, 30);

    /** With {@link #towardsZ}, the unit direction to the camera over the ground. */
    public double towardsX() {
        return StrictMath.sin(Math.toRadians(yawDegrees));
    }

    public double towardsZ() {
        return StrictMath.cos(Math.toRadians(yawDegrees));
    }

    /** How many pixels a sight line climbs for each texel that it goes towards the camera. */
    public double climbPxPerTexel() {
        return StrictMath.tan(Math.toRadians(pitchDegrees)) / Grid.TEXELS_PER_HEIGHT_PX;
    }
}
