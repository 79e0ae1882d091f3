package org.rowhome.citygen.planning.infill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.InfillStyle;
import org.rowhome.ingest.feature.WayKind;

/** Lays runs of matching houses along each side of a plot that faces a street, the longer and busier sides first. */
final class RowLayout {
    private static final int MIN_DEPTH_TEXELS = Grid.texels(4.5);
    private static final int MIN_YARD_TEXELS = Grid.texels(2);
    private static final int WING_TEXELS = Grid.texels(4);
    private static final int LIGHT_WELL_TEXELS = Grid.texels(1.6);
    private static final int LITTLE_STREET_TEXELS = Grid.texels(5);
    private static final int FRONTAGE_SLACK_TEXELS = 24;
    private static final int SKIP_TEXELS = 12;

    /** Lots are tested this much smaller, so that touching is not overlapping. */
    private static final int TOUCH_TEXELS = 2;

    private record Frontage(Edge edge, Street street) {}

    private final Shape plot;

    private final List<Street> streets;
    private final Occupied occupied;
    private final InfillStyle style;
    private final long seed;
    private final List<Lot> lots = new ArrayList<>();

    RowLayout(Shape plot, List<Street> streets, Occupied occupied, InfillStyle style, long seed) {
        this.plot = plot;

        this.streets = streets;
        this.occupied = occupied;
        this.style = style;
        this.seed = seed;
    }

    /** From the curb to the house fronts. */
    static int setbackTexels(Street street) {
        return street.hasSidewalks()
                ? Math.max(
                        street.section().leftSidewalkTexels(), street.section().rightSidewalkTexels())
                : Grid.texels(3);
    }

    List<Lot> lots() {
        plot.edges().stream()
                .filter(edge -> edge.length() >= MIN_DEPTH_TEXELS)
                .flatMap(edge -> frontage(edge).stream())
                .sorted(Comparator.comparingDouble(frontage ->
                        -frontage.edge().length() * frontage.street().widthTexels()))
                .forEach(this::fill);
        return lots;
    }

    private Optional<Frontage> frontage(Edge edge) {
        return streets.stream()
                .filter(street -> {
                    Spot centre = edge.at(edge.length() / 2, street.widthTexels() / 2.0 + setbackTexels(street));
                    return street.centre().isWithin(centre.x(), centre.z(), FRONTAGE_SLACK_TEXELS);
                })
                .findFirst()
                .map(street -> new Frontage(edge, street));
    }

    private void fill(Frontage frontage) {
        Edge edge = frontage.edge();
        Street street = frontage.street();
        InfillStyle.Row row = street.kind().compareTo(WayKind.SECONDARY) <= 0
                ? style.mainStreet()
                : street.widthTexels() < LITTLE_STREET_TEXELS ? style.littleStreet() : style.street();
        int start = 0;
        while (start < edge.length()) {
            Spot first = edge.at(start, 0);
            start = Math.max(
                    start + SKIP_TEXELS,
                    run(edge, start, row, Dice.of(seed, first.x()).on(first.z())));
        }
    }

    /** Builds houses until the run or the room ends, and says where that is. */
    private int run(Edge edge, int start, InfillStyle.Row row, Dice dice) {
        int length = (int) edge.length();
        int houses = (int) Math.round(
                (length - start) / (double) Grid.texels(dice.on("width").pick(row.widthMetres())));
        int storeys = Math.max(1, dice.on("storeys").pick(row.storeys()));
        int built = 0;
        int from = start;
        while (built < Math.min(houses, dice.on("houses").between(3, 9))) {
            int to = start + (length - start) * (built + 1) / houses;
            Spot door = edge.at((from + to) / 2.0, -TOUCH_TEXELS);
            double across = plot.distanceAlong(door.x(), door.z(), -edge.outX(), -edge.outZ());
            int room = (int)
                    (across / 2 - MIN_YARD_TEXELS >= MIN_DEPTH_TEXELS
                            ? across / 2 - MIN_YARD_TEXELS
                            : across - MIN_YARD_TEXELS);
            int depth = Math.min(room, Grid.texels(dice.on("depth").pick(row.depthMetres())));
            if (!fits(edge, from, to, depth)) {
                depth = MIN_DEPTH_TEXELS * 3 / 2;
                if (depth > room || !fits(edge, from, to, depth)) {
                    break;
                }
            }
            boolean corner = from == 0 || to == length;
            boolean wing = !corner
                    && depth + WING_TEXELS <= room
                    && dice.on("wings").chance(0.6)
                    && fits(edge, from, to, depth + WING_TEXELS);
            long id = Dice.of(door.x(), door.z()).on("lot").id();
            Dice own = Dice.of(seed, id);
            boolean shop = dice.on("shops").chance(row.shopShare())
                    || (corner && own.on("store").chance(style.cornerStoreShare()));
            lots.add(new Lot(
                    id,
                    wing
                            ? withWing(edge, from, to, depth, built % 2 == 0)
                            : polygon(edge, from, 0, to, 0, to, depth, from, depth),
                    storeys,
                    shop));
            from = to;
            built++;
        }
        return from;
    }

    private boolean fits(Edge edge, int from, int to, int depth) {
        if (depth < MIN_DEPTH_TEXELS) {
            return false;
        }
        Shape core = Lines.rectangle(edge, from + TOUCH_TEXELS, to - TOUCH_TEXELS, TOUCH_TEXELS - depth, -TOUCH_TEXELS);
        Envelope box = core.envelope();
        for (int i = lots.size() - 1; i >= 0; i--) {
            Polygon other = lots.get(i).outline();
            if (other.getEnvelopeInternal().intersects(box) && core.meets(Shape.rough(other))) {
                return false;
            }
        }
        return plot.encloses(core)
                && occupied.leaves(edge, from + TOUCH_TEXELS, to - TOUCH_TEXELS, depth - TOUCH_TEXELS);
    }

    /** Neighbours mirror their rear wings, and so share a light well. */
    private static Polygon withWing(Edge edge, int from, int to, int depth, boolean onLeft) {
        int back = depth + WING_TEXELS;
        return onLeft
                ? polygon(
                        edge,
                        from,
                        0,
                        to,
                        0,
                        to,
                        depth,
                        to - LIGHT_WELL_TEXELS,
                        depth,
                        to - LIGHT_WELL_TEXELS,
                        back,
                        from,
                        back)
                : polygon(
                        edge,
                        from,
                        0,
                        to,
                        0,
                        to,
                        back,
                        from + LIGHT_WELL_TEXELS,
                        back,
                        from + LIGHT_WELL_TEXELS,
                        depth,
                        from,
                        depth);
    }

    /** Each corner is a distance along the edge and a distance behind it. */
    private static Polygon polygon(Edge edge, int... corners) {
        Coordinate[] ring = new Coordinate[corners.length / 2 + 1];
        Arrays.setAll(
                ring,
                i -> edge.at(corners[i * 2 % corners.length], -corners[(i * 2 + 1) % corners.length])
                        .toCoordinate());
        return Overlay.FACTORY.createPolygon(ring);
    }
}
