package org.rowhome.citygen.planning;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapPoint;

/** What stands round one footprint: which walls face a street, and where neighbours stand against them. */
record Surroundings(Footprint footprint, List<Edge> edges, List<Footprint> near, Shape curb) {
    /** The farthest that a door may be from the curb. */
    static final int REACH_TEXELS = Grid.texels(30);

    private static final int STREET_TEXELS = Grid.texels(14);
    private static final int PARTY_GAP_TEXELS = 10;
    private static final int MIN_FRONT_TEXELS = 36;
    private static final int DOORWAY_HALF_TEXELS = 10;
    private static final int MIN_DOORSTEP_TEXELS = 6;
    private static final double PARTY_SHARE = 0.6;

    /** A neighbour of unknown height is taken to be {@code ownPx} tall. */
    List<Draft.Contact> contacts(int ownPx) {
        List<Draft.Contact> contacts = new ArrayList<>();
        Envelope reach = footprint.envelope().copy();
        reach.expandBy(PARTY_GAP_TEXELS);
        for (Footprint other : near) {
            if (other.id() == footprint.id()
                    || !other.envelope().intersects(reach)
                    || other.facts().baseMetres() > footprint.facts().baseMetres() + 2 * BuildingFacts.METRES_PER_LEVEL
                    || other.facts().use() == MapBuilding.Use.CANOPY) {
                continue;
            }
            Double metres = other.facts().roughMetres();
            int topPx = metres == null ? ownPx : Grid.heightPx(metres);
            // Where two parts overlap and share a face, the lower one shows its windows.
            boolean inFront = footprint.facts().part()
                    && other.facts().part()
                    && other.facts().baseMetres() <= footprint.facts().baseMetres()
                    && (topPx < ownPx || (topPx == ownPx && other.id() < footprint.id()));
            List<Abutment> abutments = new ArrayList<>();
            for (int wall = 0; wall < edges.size(); wall++) {
                addStretchesInside(other.shape(), wall, PARTY_GAP_TEXELS + 0.25, topPx, abutments);
                if (inFront) {
                    addStretchesInside(other.shape(), wall, -2.25, topPx, abutments);
                }
            }
            abutments.forEach(abutment -> contacts.add(new Draft.Contact(abutment, other.id())));
        }
        return contacts;
    }

    private void addStretchesInside(Shape other, int wall, double out, int topPx, List<Abutment> abutments) {
        Edge edge = edges.get(wall);
        double length = edge.length();
        double alongX = edge.alongX();
        double alongZ = edge.alongZ();
        DoubleArrayList crossings = new DoubleArrayList();
        for (Polyline ring : other.rings()) {
            double lastAlong = 0;
            double lastOut = 0;
            for (int i = 0; i < ring.size(); i++) {
                double x = ring.x(i) - edge.from().x();
                double z = ring.z(i) - edge.from().z();
                double along = x * alongX + z * alongZ;
                double beyond = z * alongX - x * alongZ - out;
                if (i > 0 && (beyond > 0) != (lastOut > 0)) {
                    crossings.add(lastAlong + (along - lastAlong) * lastOut / (lastOut - beyond));
                }
                lastAlong = along;
                lastOut = beyond;
            }
        }
        crossings.sort(null);
        for (int i = 1; i < crossings.size(); i += 2) {
            int from = (int) Math.round(Math.max(0, crossings.getDouble(i - 1)));
            int to = (int) Math.round(Math.min(length, crossings.getDouble(i)));
            if (to - from > 3) {
                abutments.add(new Abutment(wall, from, to, topPx));
            }
        }
    }

    /** Every wall that faces a street is a side, until one of them is made the front. */
    List<Wall> walls(List<Abutment> abutments) {
        double[] covered = new double[edges.size()];
        abutments.forEach(abutment -> covered[abutment.wall()] += abutment.toTexels() - abutment.fromTexels());
        List<Wall> walls = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            double length = edges.get(i).length();
            if (covered[i] > PARTY_SHARE * length && !footprint.facts().part()) {
                walls.add(Wall.PARTY);
            } else {
                walls.add(
                        clearance(i, length / 2, STREET_TEXELS) < STREET_TEXELS
                                ? Wall.SIDE
                                : covered[i] > PARTY_SHARE * length ? Wall.PARTY : Wall.BACK);
            }
        }
        return walls;
    }

    /** The wall that best suits a street door, or -1: on its own street, near the curb, and the narrow end of a house but the long side of a hall. */
    int front(List<Wall> walls, boolean house, Frontages frontages, @Nullable Address address) {
        int best = -1;
        double bestCost = Double.POSITIVE_INFINITY;
        for (int i = 0; i < edges.size() && footprint.standsOnGround(); i++) {
            double length = edges.get(i).length();
            if (walls.get(i) != Wall.PARTY && length >= MIN_FRONT_TEXELS) {
                double cost = (house ? length + 6 * Math.max(0, 64 - length) : -Math.min(length, 500))
                        - (hasEntrance(i) ? 300 : 0);
                double walk = cost - Frontages.OWN_STREET_WORTH < bestCost
                        ? doorway(i, length / 2)
                        : Double.POSITIVE_INFINITY;
                OptionalInt worth = Double.isFinite(walk)
                        ? frontages.worth(edges.get(i), edges.get(i).at(length / 2, walk), address)
                        : OptionalInt.empty();
                if (worth.isPresent()) {
                    cost += 3 * walk - worth.getAsInt();
                    if (cost < bestCost) {
                        best = i;
                        bestCost = cost;
                    }
                }
            }
        }
        return best;
    }

    private boolean hasEntrance(int wall) {
        return footprint.points().stream()
                .anyMatch(point -> point.kind() == MapPoint.Kind.ENTRANCE
                        && distance(wall, point.position()) < Grid.TEXELS_PER_METRE);
    }

    double distance(int wall, Coordinate at) {
        return Distance.pointToSegment(
                at, edges.get(wall).from().toCoordinate(), edges.get(wall).to().toCoordinate());
    }

    /** The length of a straight, open walk as wide as a door from a wall to the curb; infinite if there is none. */
    double doorway(int wall, double along) {
        double left = clearance(wall, along - DOORWAY_HALF_TEXELS, REACH_TEXELS);
        double right = Double.isFinite(left) ? clearance(wall, along + DOORWAY_HALF_TEXELS, REACH_TEXELS) : left;
        return Double.isFinite(right) && Math.min(left, right) >= MIN_DOORSTEP_TEXELS
                ? Math.min(left, right)
                : Double.POSITIVE_INFINITY;
    }

    private double clearance(int wall, double along, int reach) {
        Edge edge = edges.get(wall);
        Spot from = edge.at(along, 2);
        double toCurb = curb.distanceAlong(from.x(), from.z(), edge.outX(), edge.outZ()) + 2;
        if (toCurb > reach || !curb.contains(from.x(), from.z())) {
            return Double.POSITIVE_INFINITY;
        }
        Envelope walk = new Envelope(from.toCoordinate(), edge.at(along, toCurb).toCoordinate());
        for (Footprint other : near) {
            if (other.standsOnGround()
                    && other.envelope().intersects(walk)
                    && (other.shape().contains(from.x(), from.z())
                            || other.shape().distanceAlong(from.x(), from.z(), edge.outX(), edge.outZ()) < toCurb)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return toCurb;
    }

    /** Its own height, or else the median of the nearest few neighbours of a like size; null if none has one. */
    @Nullable
    Double likelyMetres() {
        BuildingFacts facts = footprint.facts();
        if (facts.roughMetres() != null
                || facts.use() == MapBuilding.Use.SHED
                || facts.use() == MapBuilding.Use.WORSHIP
                || facts.whole() != null
                || facts.osmId() == null) {
            return facts.roughMetres();
        }
        double area = footprint.squareMetres();
        Coordinate centre = footprint.envelope().centre();
        double[] heights = near.stream()
                .filter(other -> other.facts().roughMetres() != null
                        && other.standsOnGround()
                        && !other.facts().part()
                        && other.squareMetres() < 2.2 * area
                        && area < 4 * other.squareMetres())
                .sorted(Comparator.comparingDouble(
                        other -> other.envelope().centre().distance(centre)))
                .limit(3)
                .mapToDouble(other -> Objects.requireNonNull(other.facts().roughMetres()))
                .sorted()
                .toArray();
        return heights.length == 0 ? null : heights[(heights.length - 1) / 2];
    }
}
