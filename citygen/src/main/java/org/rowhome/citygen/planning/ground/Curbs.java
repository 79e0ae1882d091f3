package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.planning.street.Link;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.feature.MapWay;

/**
 * Finds the land that the streets leave in a cell, and the lots behind its sidewalks.
 *
 * <p>Streets are taken out too wide by the corner radius, and the land is grown back by it. That rounds every corner,
 * and removes any island too thin to stand on. Open country has no curbs to round.
 */
final class Curbs {
    private static final int ARC_SEGMENTS = 5;
    private static final int MIN_LAND_SQUARE_TEXELS = 64;
    private static final double MIN_COUNTRY_SQUARE_TEXELS = Grid.texels(60) * Grid.texels(60);
    /** A ramp is part of the ground until it is this high. */
    private static final int LIFTS_OFF_PX = 8;

    private static final int DRY_VERGE_TEXELS = 12;
    private static final int JUNCTION_TEXELS = 20;

    /** A stretch of a street that is on the ground. */
    private record Stretch(Street street, Polyline line) {
        double half() {
            return street.widthTexels() / 2.0;
        }

        int sidewalk() {
            return Math.max(
                    street.section().leftSidewalkTexels(), street.section().rightSidewalkTexels());
        }
    }

    private final int radius;
    private final SpatialIndex<Stretch> stretches;
    private final SpatialIndex<Street> streets;

    /** {@code streets} are the planned {@code links}, in the same order. */
    Curbs(List<Link> links, List<Street> streets, StreetStyle style) {
        radius = Grid.texels(style.cornerRadiusMetres());
        Map<Spot, List<Integer>> junctions = Link.byEnd(links);
        Function<Street.End, List<Street>> meeting = end -> junctions.getOrDefault(end.at(), List.of()).stream()
                .map(streets::get)
                .toList();
        stretches = new SpatialIndex<>(
                streets.stream()
                        .flatMap(street ->
                                onGround(street, meeting.apply(street.start()), meeting.apply(street.end())).stream()
                                        .filter(line -> line.size() > 1)
                                        .map(line -> new Stretch(street, line)))
                        .toList(),
                stretch -> {
                    Envelope box = stretch.line().envelope();
                    box.expandBy(stretch.half() + Math.max(radius, stretch.sidewalk()));
                    return box;
                });
        this.streets = new SpatialIndex<>(streets, street -> street.bounds().ground());
    }

    List<Polygon> land(Polygon cell) {
        Shape outline = Shape.rough(cell);
        List<Stretch> near = stretches.near(cell.getEnvelopeInternal());
        boolean country = cell.getArea() > MIN_COUNTRY_SQUARE_TEXELS
                && near.stream().noneMatch(stretch -> stretch.street().hasSidewalks());
        List<Polygon> cutters = new ArrayList<>();
        near.forEach(stretch ->
                swaths(stretch.street(), stretch.line(), stretch.half() + (country ? 0 : radius), outline, cutters));
        Geometry land = country || cutters.isEmpty()
                ? Cutouts.difference(cell, cutters)
                : grown(Cutouts.subtract(cell, cutters));
        List<Polygon> parts = country || cutters.isEmpty() ? Overlay.polygons(land) : Cutouts.inside(land, outline);
        return parts.stream()
                .filter(part -> cutters.isEmpty() || part.getArea() >= MIN_LAND_SQUARE_TEXELS)
                .toList();
    }

    private Geometry grown(Geometry land) {
        DouglasPeuckerSimplifier simplifier = new DouglasPeuckerSimplifier(land.buffer(radius, ARC_SEGMENTS));
        simplifier.setDistanceTolerance(0.3);
        simplifier.setEnsureValid(false);
        return Cutouts.rounded(simplifier.getResultGeometry());
    }

    /** What is left of a piece of land behind its sidewalks. */
    List<Shape> lots(Shape land) {
        List<Polygon> cutters = new ArrayList<>();
        for (Stretch stretch : stretches.near(land.envelope())) {
            if (stretch.street().hasSidewalks()) {
                withSidewalks(stretch, land, cutters);
            }
        }
        return cutters.isEmpty() ? List.of(land) : Shape.allOf(Cutouts.difference(land.toPolygon(), cutters));
    }

    /** Cutters for the streets, with their sidewalks, that water must leave dry. Bridges are not among them. */
    List<Polygon> causeways(Shape water) {
        List<Polygon> cutters = new ArrayList<>();
        for (Stretch stretch : stretches.near(water.envelope())) {
            if (!stretch.street().raised() || stretch.street().level() != MapWay.Level.BRIDGE) {
                withSidewalks(stretch, water, cutters);
            }
        }
        return cutters;
    }

    List<Street> streets(Envelope area) {
        return streets.near(area);
    }

    private static void withSidewalks(Stretch stretch, Shape area, List<Polygon> into) {
        Street street = stretch.street();
        int left = Math.max(DRY_VERGE_TEXELS, street.section().leftSidewalkTexels());
        int right = Math.max(DRY_VERGE_TEXELS, street.section().rightSidewalkTexels());
        Polyline middle = new Route(stretch.line()).parallel((right - left) / 2.0);
        Route route = new Route(middle);
        // One side's deep sidewalk must not reach round the street's end into the lots beyond.
        double trim = Math.abs(left - right) / 2.0;
        double from = street.start().arms() > 2 ? trim : 0;
        double to = route.length() - (street.end().arms() > 2 ? trim : 0);
        swaths(
                street,
                to - from > 4 ? route.part(from, to) : middle,
                stretch.half() + (left + right) / 2.0,
                area,
                into);
    }

    /** Adds cutters for just those runs of a line that may reach an area, so that a long road costs each cell little. */
    private static void swaths(Street street, Polyline line, double reach, Shape area, List<Polygon> into) {
        int first = -1;
        for (int i = 0; i < line.size(); i++) {
            boolean reaches = i + 1 < line.size()
                    && mayReach(
                            new Edge(line.spot(i), line.spot(i + 1)),
                            reach,
                            i == 0 && street.start().arms() > 2,
                            i + 2 == line.size() && street.end().arms() > 2,
                            area);
            if (reaches && first < 0) {
                first = i;
            } else if (!reaches && first >= 0) {
                into.add(Cutouts.swath(line.between(first, i), reach));
                first = -1;
            }
        }
    }

    /** What a street would take round a junction, the others there take already. */
    private static boolean mayReach(Edge edge, double reach, boolean fromJunction, boolean toJunction, Shape area) {
        double margin = reach + 2;
        boolean roomy = edge.length() > 3 * JUNCTION_TEXELS;
        return area.meets(Lines.rectangle(
                edge,
                roomy && fromJunction ? JUNCTION_TEXELS : -margin,
                edge.length() + (roomy && toJunction ? -JUNCTION_TEXELS : margin),
                -margin,
                margin));
    }

    private static List<Polyline> onGround(Street street, List<Street> atStart, List<Street> atEnd) {
        Route route = street.route();
        double from = Math.min(route.length() / 2 - 1, setback(street, atStart));
        double to = Math.max(route.length() / 2 + 1, route.length() - setback(street, atEnd));
        if (!street.raised()) {
            return List.of(route.part(from, to));
        }
        List<Polyline> low = new ArrayList<>();
        double start = from;
        for (double along = from; along < to + 16; along += 16) {
            if (route.heightPx(along) > LIFTS_OFF_PX || along >= to) {
                if (along > start) {
                    low.add(route.part(start, Math.min(along, to)));
                }
                start = along + 16;
            }
        }
        return List.copyOf(low);
    }

    /** The widest street at a junction stops short, so that its round end does not bite into the block opposite. */
    private static double setback(Street street, List<Street> junction) {
        int widestOther = junction.stream()
                .filter(other -> other.id() != street.id())
                .mapToInt(Street::widthTexels)
                .max()
                .orElse(street.widthTexels());
        int mouth = junction.size() > 2 ? 8 : 0;
        return Math.max(0, street.widthTexels() - widestOther + mouth) / 2.0;
    }
}
