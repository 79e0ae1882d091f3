package org.rowhome.sim;

import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;

/** Places the unseen person whom a preview looks at. */
public final class Subject {
    private static final int FROM_CURB_TEXELS = 14;
    private static final int OPEN_TEXELS = Grid.texels(8);
    private static final int SEARCH_TEXELS = Grid.texels(60);

    /** At a corner all four sidewalks are about as near, so lean to the one whose buildings face the camera. */
    private static final int CORNER_LEAN_TEXELS = 56;

    private Subject() {}

    /** On the sidewalk nearest to a place, or at the place itself if it is a park or a square, or no curb is near. */
    public static Spot near(City city, Place place, ViewAngle angle) {
        if (place.kind() == Place.Kind.NAME && isInTheOpen(city, place.at())) {
            return place.at();
        }
        int lean = place.kind() == Place.Kind.CORNER ? CORNER_LEAN_TEXELS : 0;
        Coordinate target = new Coordinate(
                place.at().x() - angle.towardsX() * lean, place.at().z() - angle.towardsZ() * lean);
        Envelope area = new Envelope(target);
        area.expandBy(SEARCH_TEXELS);
        Spot best = place.at();
        double bestDistance = SEARCH_TEXELS;
        for (Block block : city.blocks(area)) {
            for (Edge edge : block.curb().edges()) {
                Coordinate onCurb =
                        new LineSegment(edge.from().toCoordinate(), edge.to().toCoordinate()).closestPoint(target);
                if (onCurb.distance(target) < bestDistance) {
                    Optional<Spot> stand = standingRoom(
                            block, edge, onCurb.distance(edge.from().toCoordinate()));
                    if (stand.isPresent()) {
                        best = stand.get();
                        bestDistance = onCurb.distance(target);
                    }
                }
            }
        }
        return best;
    }

    private static boolean isInTheOpen(City city, Spot at) {
        Envelope around = at.within(OPEN_TEXELS);
        return city.blocks(around).stream()
                .anyMatch(block -> block.curb().contains(at.x(), at.z())
                        && block.buildings().stream()
                                .noneMatch(building ->
                                        building.footprint().envelope().intersects(around)));
    }

    private static Optional<Spot> standingRoom(Block block, Edge curb, double along) {
        return Stream.of(FROM_CURB_TEXELS, FROM_CURB_TEXELS / 3)
                .map(inset -> curb.at(along, -inset))
                .filter(at -> block.buildings().stream()
                        .noneMatch(building -> building.footprint().contains(at.x(), at.z())))
                .findFirst();
    }
}
