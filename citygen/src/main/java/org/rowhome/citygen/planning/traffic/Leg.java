package org.rowhome.citygen.planning.traffic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Obstacles;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;

/** One driving lane of one street, in the direction in which it is driven. */
final class Leg {
    final Street street;
    final Route line;
    final Street.End from;
    final Street.End to;
    final List<Turn> onward = new ArrayList<>();
    final List<Turn> backward = new ArrayList<>();

    /** How far to the right the bike lane beside it is, or 0. */
    final int bikeLaneTexels;

    private final boolean forward;
    /** How many routes use it. */
    int routes;

    Leg(Street street, Street.Lane lane) {
        this.street = street;
        forward = lane.forward();
        int index = street.lanes().indexOf(lane);
        bikeLaneTexels =
                street
                        .lanes()
                        .subList(Math.max(0, index - 1), Math.min(street.lanes().size(), index + 2))
                        .stream()
                        .filter(beside -> beside.use() == Street.Use.BIKE && beside.forward() == forward)
                        .mapToInt(beside -> (beside.offsetTexels() - lane.offsetTexels()) * (forward ? 1 : -1))
                        .findFirst()
                        .orElse(0);
        Coordinate[] corners = street.route().parallel(lane.offsetTexels()).coordinates();
        if (!forward) {
            Collections.reverse(Arrays.asList(corners));
        }
        line = new Route(Polyline.of(corners));
        from = forward ? street.start() : street.end();
        to = forward ? street.end() : street.start();
    }

    Edge first() {
        return line.edgeAt(0);
    }

    Edge last() {
        return line.edgeAt(line.length());
    }

    /** A distance from either end, kept short of the middle. */
    double within(double texels) {
        return Math.min(texels, line.length() * 0.48);
    }

    boolean hasLaneBeside() {
        return street.lanes().stream()
                        .filter(lane -> lane.use() == Street.Use.DRIVE && lane.forward() == forward)
                        .count()
                > 1;
    }

    boolean meetsHeadOn(Leg other) {
        if (street.level() != other.street.level() || first().cosine(other.last()) > -0.9) {
            return false;
        }
        Obstacles lane = new Obstacles();
        lane.add(other.line.parallel(0), 0);
        return !lane.isClear(
                line.part(within(from.stopLineTexels()), line.length() - within(to.stopLineTexels()))
                        .coordinates(),
                Zone.APART_TEXELS);
    }

    double heightPx(double share) {
        if (!street.raised()) {
            return 0;
        }
        Route centre = street.route();
        return centre.heightPx(centre.length() * (forward ? share : 1 - share));
    }
}
