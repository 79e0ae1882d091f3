package org.rowhome.citygen.planning;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.ingest.feature.MapBuilding;

/** What stands round one footprint: where neighbours stand against its walls, and how tall they are. */
record Surroundings(Footprint footprint, List<Edge> edges, List<Footprint> near) {
    /** The farthest that a door may be from the curb. */
    static final int REACH_TEXELS = Grid.texels(30);

    private static final int PARTY_GAP_TEXELS = 10;

    /** A neighbour of unknown height is taken to be {@code ownPx} tall. */
    List<Draft.Contact> contacts(int ownPx) {
        List<Draft.Contact> contacts = new ArrayList<>();
        Envelope reach = footprint.shape().envelope();
        reach.expandBy(PARTY_GAP_TEXELS);
        for (Footprint other : near) {
            if (!other.shape().mayMeet(reach)
                    || other.id() == footprint.id()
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
                addStretchesInside(other, wall, PARTY_GAP_TEXELS + 0.25, topPx, abutments);
                if (inFront) {
                    addStretchesInside(other, wall, -2.25, topPx, abutments);
                }
            }
            abutments.forEach(abutment -> contacts.add(new Draft.Contact(abutment, other.id())));
        }
        return contacts;
    }

    private void addStretchesInside(Footprint other, int wall, double out, int topPx, List<Abutment> abutments) {
        Edge edge = edges.get(wall);
        double length = edge.length();
        double alongX = edge.alongX();
        double alongZ = edge.alongZ();
        DoubleArrayList crossings = new DoubleArrayList();
        for (Polyline ring : other.shape().rings()) {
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
                abutments.add(
                        new Abutment(wall, from, to, Grid.heightPx(other.facts().baseMetres()), topPx));
            }
        }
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
