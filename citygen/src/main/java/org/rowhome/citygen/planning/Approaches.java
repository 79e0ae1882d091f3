package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.MapPoint;

/** The ways from one footprint's walls to the curb or to a walkway, and so which walls are public and which is the front. */
record Approaches(
        Surroundings around, Shape curb, Frontages frontages, Walkways walkways, List<Walkways.Walkway> paths) {
    private static final int STREET_TEXELS = Grid.texels(14);
    private static final int MIN_FRONT_TEXELS = 36;
    private static final int DOORWAY_HALF_TEXELS = 10;
    private static final int MIN_DOORSTEP_TEXELS = 6;
    private static final double PARTY_SHARE = 0.6;
    private static final double END_SHARE = 0.7;
    private static final int ENTRANCE_WORTH = 300;
    private static final int NO_SIDEWALK_COST = 600;

    /** More than any wall on a street can cost. */
    private static final int QUIET_PATH_COST = 4000;

    private record Walk(Walkways.Walkway to, double texels) {}

    static Approaches of(Surroundings around, Shape curb, Frontages frontages, Walkways walkways) {
        return new Approaches(
                around,
                curb,
                frontages,
                walkways,
                walkways.near(around.footprint().envelope()));
    }

    /** Every wall that faces a street is a side, until one of them is made the front. An end wall looks out over what is much lower. */
    List<Wall> walls(List<Abutment> abutments, int heightPx) {
        double[] covered = new double[around.edges().size()];
        double longest = 0;
        for (Edge wall : around.edges()) {
            longest = Math.max(longest, wall.length());
        }
        for (Abutment abutment : abutments) {
            boolean end = around.edges().get(abutment.wall()).length() < END_SHARE * longest;
            if (!end || abutment.topPx() > heightPx / 2) {
                covered[abutment.wall()] += abutment.toTexels() - abutment.fromTexels();
            }
        }
        List<Wall> walls = new ArrayList<>();
        for (int i = 0; i < covered.length; i++) {
            Edge wall = around.edges().get(i);
            double length = wall.length();
            boolean party = covered[i] > PARTY_SHARE * length;
            boolean side = (!party || around.footprint().facts().part())
                    && (toCurb(wall, length / 2, STREET_TEXELS) < STREET_TEXELS
                            || walk(wall, length / 2, true) != null);
            walls.add(side ? Wall.SIDE : party ? Wall.PARTY : Wall.BACK);
        }
        return walls;
    }

    /** The wall that best suits a street door, or -1: on its own street, near the curb, and the narrow end of a house but the long side of a hall. */
    int front(List<Wall> walls, boolean house, @Nullable Address address) {
        int best = -1;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int i = 0; i < walls.size() && around.footprint().standsOnGround(); i++) {
            double length = around.edges().get(i).length();
            if (walls.get(i) != Wall.PARTY && length >= MIN_FRONT_TEXELS) {
                double cost = (house ? length + 6 * Math.max(0, 64 - length) : -Math.min(length, 500))
                        - (hasEntrance(i) ? ENTRANCE_WORTH : 0);
                if (cost - Frontages.OWN_STREET_WORTH < bestCost) {
                    cost += wayInCost(around.edges().get(i), address, cost + QUIET_PATH_COST > bestCost);
                    best = cost < bestCost ? i : best;
                    bestCost = Math.min(cost, bestCost);
                }
            }
        }
        return best;
    }

    private double wayInCost(Edge wall, @Nullable Address address, boolean busyOnly) {
        double middle = wall.length() / 2;
        double walk = curbDoorway(wall, middle);
        OptionalInt worth =
                Double.isFinite(walk) ? frontages.worth(wall, wall.at(middle, walk), address) : OptionalInt.empty();
        if (worth.isPresent()) {
            return 3 * walk - worth.getAsInt() + (walk < MIN_DOORSTEP_TEXELS ? NO_SIDEWALK_COST : 0);
        }
        Walk path = pathDoorway(wall, middle, busyOnly);
        if (path == null) {
            return Double.POSITIVE_INFINITY;
        }
        return 3 * path.texels()
                + (!path.to().busy()
                        ? QUIET_PATH_COST
                        : Frontages.isOn(address, path.to().name()) ? -Frontages.OWN_STREET_WORTH : 0);
    }

    private boolean hasEntrance(int wall) {
        for (MapPoint point : around.footprint().points()) {
            Edge edge = around.edges().get(wall);
            if (point.kind() == MapPoint.Kind.ENTRANCE && edge.distanceTo(point.position()) < Grid.TEXELS_PER_METRE) {
                return true;
            }
        }
        return false;
    }

    /** The length of a straight, open walk as wide as a door from a wall to the curb or a walkway; infinite if there is none. */
    double doorway(int wall, double along) {
        double walk = curbDoorway(around.edges().get(wall), along);
        Walk path = Double.isFinite(walk) ? null : pathDoorway(around.edges().get(wall), along, false);
        return path == null ? walk : path.texels();
    }

    private double curbDoorway(Edge wall, double along) {
        double left = toCurb(wall, along - DOORWAY_HALF_TEXELS, Surroundings.REACH_TEXELS);
        double right =
                Double.isFinite(left) ? toCurb(wall, along + DOORWAY_HALF_TEXELS, Surroundings.REACH_TEXELS) : left;
        return Double.isFinite(right) ? Math.min(left, right) : Double.POSITIVE_INFINITY;
    }

    private @Nullable Walk pathDoorway(Edge wall, double along, boolean busyOnly) {
        Walk walk = walk(wall, along, busyOnly);
        return walk != null
                        && walk.texels() >= MIN_DOORSTEP_TEXELS
                        && curb.encloses(Lines.rectangle(
                                wall, along - DOORWAY_HALF_TEXELS, along + DOORWAY_HALF_TEXELS, 2, walk.texels()))
                        && isOpen(wall, along - DOORWAY_HALF_TEXELS, walk.texels())
                        && isOpen(wall, along + DOORWAY_HALF_TEXELS, walk.texels())
                        && walkways.leadsOut(walk.to(), wall.at(along, walk.texels()))
                ? walk
                : null;
    }

    /** To the nearest walkway straight ahead, if nothing is in the way. */
    private @Nullable Walk walk(Edge wall, double along, boolean busyOnly) {
        Walk nearest = null;
        for (Walkways.Walkway path : paths) {
            double texels = path.busy() || !busyOnly ? path.distanceFrom(wall, along) : Double.POSITIVE_INFINITY;
            if (texels < (nearest == null ? Walkways.REACH_TEXELS : nearest.texels())) {
                nearest = new Walk(path, texels);
            }
        }
        return nearest != null && isOpen(wall, along, nearest.texels()) ? nearest : null;
    }

    /** Zero where the wall stands on the curbstone. */
    private double toCurb(Edge wall, double along, int reach) {
        Spot from = wall.at(along, 2);
        if (!curb.contains(from.x(), from.z())) {
            return frontages.isBeside(from) && isOpen(wall, along, 2 * MIN_DOORSTEP_TEXELS)
                    ? 0
                    : Double.POSITIVE_INFINITY;
        }
        double texels = curb.distanceAlong(from.x(), from.z(), wall.outX(), wall.outZ()) + 2;
        return texels <= reach && isOpen(wall, along, Math.max(texels, MIN_DOORSTEP_TEXELS) + 2)
                ? texels
                : Double.POSITIVE_INFINITY;
    }

    private boolean isOpen(Edge wall, double along, double texels) {
        Spot from = wall.at(along, 2);
        Envelope walk = Lines.envelope(new Edge(from, wall.at(along, texels)));
        for (Footprint other : around.near()) {
            if (other.shape().mayMeet(walk)
                    && other.standsOnGround()
                    && (other.shape().contains(from.x(), from.z())
                            || other.shape().distanceAlong(from.x(), from.z(), wall.outX(), wall.outZ())
                                    < texels - 2)) {
                return false;
            }
        }
        return true;
    }
}
