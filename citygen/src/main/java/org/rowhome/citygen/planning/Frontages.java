package org.rowhome.citygen.planning;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.search.Words;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.MapWay;

/** Which street a wall faces, and how well that suits a front door. */
record Frontages(SpatialIndex<Stretch> stretches) {
    /** In texels of wall, as {@link Approaches#front} counts. */
    static final int OWN_STREET_WORTH = 420;

    private static final int ALLEY_COST = 90;
    private static final int ALLEY_TEXELS = Grid.texels(4.5);
    /** Junctions and lay-bys are wider than their streets. */
    private static final int SLACK_TEXELS = Grid.texels(6);

    private static final int CURBSIDE_TEXELS = Grid.texels(1);

    /** One straight piece of a street on the ground. */
    record Stretch(Street street, Edge edge) {
        double beyondCurb(Coordinate at) {
            return edge.distanceTo(at) - street.widthTexels() / 2.0;
        }

        Envelope reach() {
            Envelope reach = Lines.envelope(edge);
            reach.expandBy(street.widthTexels() / 2.0 + SLACK_TEXELS);
            return reach;
        }
    }

    static Frontages of(List<Street> streets) {
        return new Frontages(new SpatialIndex<>(
                streets.stream()
                        .filter(street -> street.level() != MapWay.Level.BRIDGE)
                        .flatMap(street -> street.centre().edges().stream().map(edge -> new Stretch(street, edge)))
                        .toList(),
                Stretch::reach));
    }

    /** Most for the street of the address, and least for an alley. Empty where the block ends at water, another block or the map's edge. */
    OptionalInt worth(Edge wall, Spot curb, @Nullable Address address) {
        Coordinate at = curb.toCoordinate();
        Street faced = null;
        double nearest = Double.POSITIVE_INFINITY;
        for (Stretch stretch : stretches.near(new Envelope(at))) {
            double distance = stretch.beyondCurb(at);
            // At a corner, the street that runs along the wall is the one that it faces.
            double rank = distance + (Math.abs(stretch.edge().cosine(wall)) > 0.7 ? 0 : SLACK_TEXELS);
            if (distance < SLACK_TEXELS && rank < nearest) {
                faced = stretch.street();
                nearest = rank;
            }
        }
        if (faced == null) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(
                isOn(address, faced.name()) ? OWN_STREET_WORTH : faced.widthTexels() < ALLEY_TEXELS ? -ALLEY_COST : 0);
    }

    static boolean isOn(@Nullable Address address, @Nullable String street) {
        return address != null
                && street != null
                && (street.equals(address.street()) || Words.of(street).equals(Words.of(address.street())));
    }

    /** Whether a position is on a street or at its curb. */
    boolean isBeside(Spot at) {
        Coordinate here = at.toCoordinate();
        return stretches.near(new Envelope(here)).stream()
                .anyMatch(stretch -> stretch.beyondCurb(here) < CURBSIDE_TEXELS);
    }
}
