package org.rowhome.sim.cut;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.sim.ViewAngle;

/** A ray from a point on a person's body to the camera. */
record SightLine(double x, double heightPx, double z, ViewAngle angle) {
    private static final int[] BODY_HEIGHTS_PX = {2, 17, 33};
    private static final int HALF_BODY_TEXELS = 4;

    /** Foot, waist and head, at the left, the centre and the right. */
    static List<SightLine> from(Spot person, ViewAngle angle) {
        List<SightLine> lines = new ArrayList<>();
        for (int height : BODY_HEIGHTS_PX) {
            for (int side = -HALF_BODY_TEXELS; side <= HALF_BODY_TEXELS; side += HALF_BODY_TEXELS) {
                lines.add(new SightLine(
                        person.x() + side * angle.towardsZ(),
                        Grid.CURB_PX + height,
                        person.z() - side * angle.towardsX(),
                        angle));
            }
        }
        return lines;
    }

    /** The ground that the line passes over until it reaches a height. */
    Envelope groundBelow(int topPx) {
        double reach = Math.max(0, topPx - heightPx) / angle.climbPxPerTexel();
        return new Envelope(x, x + angle.towardsX() * reach, z, z + angle.towardsZ() * reach);
    }

    boolean meets(Building building) {
        double distance = building.footprint().distanceAlong(x, z, angle.towardsX(), angle.towardsZ());
        return heightPx + distance * angle.climbPxPerTexel() < building.topPx();
    }
}
