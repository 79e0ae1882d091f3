package org.rowhome.sim.cut;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.sim.ViewAngle;

/** A ray from a point on a person's body to the camera: a unit direction over the ground, and a climb for each texel. */
public record SightLine(double x, double heightPx, double z, double towardsX, double towardsZ, double climbPx) {
    static final int HALF_BODY_TEXELS = 4;
    static final int HEAD_PX = 33;

    static final int FOOT_PX = 2;
    private static final int[] BODY_HEIGHTS_PX = {FOOT_PX, 17, HEAD_PX};

    /** From the middle of the feet. */
    public static SightLine from(double x, double floorPx, double z, ViewAngle angle) {
        return new SightLine(x, floorPx, z, angle.towardsX(), angle.towardsZ(), angle.climbPxPerTexel());
    }

    /** Foot, waist and head, at the left, the centre and the right, of a body that stands where this line starts. */
    public List<SightLine> overBody() {
        List<SightLine> lines = new ArrayList<>(9);
        for (int height : BODY_HEIGHTS_PX) {
            for (int side = -HALF_BODY_TEXELS; side <= HALF_BODY_TEXELS; side += HALF_BODY_TEXELS) {
                lines.add(new SightLine(
                        x + side * towardsZ, heightPx + height, z - side * towardsX, towardsX, towardsZ, climbPx));
            }
        }
        return lines;
    }

    /** The same direction, from another place. */
    public SightLine startingAt(double otherX, double otherPx, double otherZ) {
        return new SightLine(otherX, otherPx, otherZ, towardsX, towardsZ, climbPx);
    }

    /** The ground that a body's lines pass over until they reach a height. */
    public Envelope groundBelow(int topPx) {
        double reach = Math.max(0, topPx - heightPx) / climbPx;
        Envelope ground = new Envelope(x, x + towardsX * reach, z, z + towardsZ * reach);
        ground.expandBy(HALF_BODY_TEXELS);
        return ground;
    }

    /** A quick test that is true whenever one of a body's lines enters the box. */
    public boolean mayMeet(Box box) {
        double halfX = (box.maxX() - box.minX()) / 2.0;
        double halfZ = (box.maxZ() - box.minZ()) / 2.0;
        double awayX = box.minX() + halfX - x;
        double awayZ = box.minZ() + halfZ - z;
        double ahead = awayX * towardsX + awayZ * towardsZ;
        double halfAhead = halfX * Math.abs(towardsX) + halfZ * Math.abs(towardsZ);
        double halfAside = halfX * Math.abs(towardsZ) + halfZ * Math.abs(towardsX);
        return Math.abs(awayX * towardsZ - awayZ * towardsX) <= halfAside + HALF_BODY_TEXELS
                && ahead + halfAhead >= 0
                && heightAt(ahead - halfAhead) <= box.maxH();
    }

    /** How far a position is on the camera's side of the start; negative on the far side. */
    public double ahead(double atX, double atZ) {
        return (atX - x) * towardsX + (atZ - z) * towardsZ;
    }

    public double heightAt(double aheadTexels) {
        return heightPx + aheadTexels * climbPx;
    }

    /** Whether any part of a shape is on the camera's side. */
    public boolean isBehind(Shape shape) {
        Polyline outline = shape.rings().getFirst();
        for (int i = 0; i < outline.size(); i++) {
            if (ahead(outline.x(i), outline.z(i)) > 0) {
                return true;
            }
        }
        return false;
    }

    boolean meets(Building building) {
        return heightAt(building.footprint().distanceAlong(x, z, towardsX, towardsZ))
                        < building.topPx() + building.look().steeplePx()
                || building.footprint().contains(x, z);
    }

    /** Whether it passes through a deck or its parapets, from below or from the side. */
    boolean meets(Bridge bridge, double floorPx) {
        double half = bridge.widthTexels() / 2.0 + 2;
        List<Edge> edges = bridge.centre().edges();
        for (int i = 0; i < edges.size(); i++) {
            int high = Math.max(bridge.heightsPx().get(i), bridge.heightsPx().get(i + 1));
            int low = bridge.solid()
                    ? 0
                    : Math.min(bridge.heightsPx().get(i), bridge.heightsPx().get(i + 1)) - Bridge.PARAPET_PX;
            double from = Math.max(0, (low - heightPx) / climbPx);
            double to = (high + Bridge.PARAPET_PX - heightPx) / climbPx;
            var passing =
                    new LineSegment(x + towardsX * from, z + towardsZ * from, x + towardsX * to, z + towardsZ * to);
            if (high > floorPx + HEAD_PX
                    && to > from
                    && passing.distance(new LineSegment(
                                    edges.get(i).from().toCoordinate(),
                                    edges.get(i).to().toCoordinate()))
                            < half) {
                return true;
            }
        }
        return false;
    }
}
