package org.rowhome.citygen.planning.street;

import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;

/** Tells town from country by how thickly buildings and streets lie. Only streets in town have sidewalks and parking. */
final class Towns {
    private static final int SQUARE_TEXELS = Grid.texels(100);
    /** A place is judged by this many squares on each side of its own. */
    private static final int REACH_SQUARES = 2;

    private static final double MIN_BUILT_SHARE = 0.1;
    private static final double MIN_KM_PER_SQUARE_KM = 15;
    /** Where no buildings are mapped, the streets are all the evidence there is. */
    private static final double MIN_KM_PER_BARE_SQUARE_KM = 7;

    private final Envelope frame;
    private final Long2DoubleOpenHashMap built = new Long2DoubleOpenHashMap();
    private final Long2DoubleOpenHashMap paved = new Long2DoubleOpenHashMap();

    Towns(Envelope frame, List<Link> streets, List<Mass> buildings) {
        this.frame = frame;
        for (Mass building : buildings) {
            Coordinate middle = building.envelope().centre();
            built.addTo(
                    key(square(middle.x), square(middle.y)), building.polygon().getArea());
        }
        for (Link street : streets) {
            Route route = new Route(street.line());
            int pieces = 1 + (int) (2 * route.length() / SQUARE_TEXELS);
            for (int i = 0; i < pieces; i++) {
                Spot at = route.at((i + 0.5) * route.length() / pieces, 0);
                paved.addTo(key(square(at.x()), square(at.z())), route.length() / pieces);
            }
        }
    }

    /** Whether most of a street is in town. */
    boolean contain(Route street) {
        return IntStream.rangeClosed(0, 2)
                        .filter(half -> contain(street.at(street.length() * half / 2, 0)))
                        .count()
                > 1;
    }

    private boolean contain(Spot at) {
        double roofs = 0;
        double streets = 0;
        Envelope window = new Envelope();
        for (int column = square(at.x()) - REACH_SQUARES; column <= square(at.x()) + REACH_SQUARES; column++) {
            for (int row = square(at.z()) - REACH_SQUARES; row <= square(at.z()) + REACH_SQUARES; row++) {
                roofs += built.get(key(column, row));
                streets += paved.get(key(column, row));
                window.expandToInclude((column + 0.5) * SQUARE_TEXELS, (row + 0.5) * SQUARE_TEXELS);
            }
        }
        window.expandBy(SQUARE_TEXELS / 2.0);
        double area = Math.max(window.intersection(frame).getArea(), Math.min(window.getArea() / 2, frame.getArea()));
        return roofs >= MIN_BUILT_SHARE * area
                || streets * Grid.texels(1000)
                        >= (built.isEmpty() ? MIN_KM_PER_BARE_SQUARE_KM : MIN_KM_PER_SQUARE_KM) * area;
    }

    private static int square(double texels) {
        return (int) Math.floor(texels / SQUARE_TEXELS);
    }

    private static long key(int column, int row) {
        return (long) column << 32 | Integer.toUnsignedLong(row);
    }
}
