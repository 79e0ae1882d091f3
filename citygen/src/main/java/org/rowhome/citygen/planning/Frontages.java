package org.rowhome.citygen.planning;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.search.Words;
import org.rowhome.ingest.feature.Address;

/** How well the street that a wall faces suits a front door. */
record Frontages(SpatialIndex<Street> streets) {
    private static final int REACH_TEXELS = Grid.texels(12);
    private static final int ALLEY_TEXELS = Grid.texels(4.5);
    /** In texels of wall, as {@link Surroundings#front} counts. */
    private static final int OWN_STREET_WORTH = 420;

    private static final int ALLEY_COST = 90;
    static final int MOST_WORTH = OWN_STREET_WORTH;

    static Frontages of(List<Street> streets) {
        return new Frontages(
                new SpatialIndex<>(streets, street -> street.centre().envelope()));
    }

    /** Most for the street of the address, and least for an alley. */
    int worth(Edge wall, Spot curb, @Nullable Address address) {
        Coordinate at = curb.toCoordinate();
        Street faced = null;
        double nearest = REACH_TEXELS;
        for (Street street : streets.near(new Envelope(at), REACH_TEXELS)) {
            for (Edge stretch : street.centre().edges()) {
                double distance = Distance.pointToSegment(
                        at, stretch.from().toCoordinate(), stretch.to().toCoordinate());
                if (distance < nearest && Math.abs(stretch.cosine(wall)) > 0.7) {
                    faced = street;
                    nearest = distance;
                }
            }
        }
        if (faced == null) {
            return -ALLEY_COST;
        }
        String name = faced.name();
        if (address != null
                && name != null
                && (name.equals(address.street()) || Words.of(name).equals(Words.of(address.street())))) {
            return OWN_STREET_WORTH;
        }
        return faced.widthTexels() < ALLEY_TEXELS ? -ALLEY_COST : 0;
    }
}
