package org.rowhome.citygen.planning.ground;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Cutouts;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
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
 * and removes any island too thin to stand on.
 */
final class Curbs {
    private static final int ARC_SEGMENTS = 5;
    private static final int MIN_LAND_SQUARE_TEXELS = 64;

    /** A ramp is part of the ground until it is this high. */
    private static final int LIFTS_OFF_PX = 8;

    /** A stretch of a street that is on the ground, with what it takes from the land and from the lots. */
    private record Swath(Street street, Polygon fromLand, Polygon fromLots) {}

    private final int radius;
    private final SpatialIndex<Swath> swaths;
    private final SpatialIndex<Street> streets;

    /** {@code streets} are the planned {@code links}, in the same order. */
    Curbs(List<Link> links, List<Street> streets, StreetStyle style) {
        radius = Grid.texels(style.cornerRadiusMetres());
        Map<Spot, List<Integer>> junctions = Link.byEnd(links);
        Function<Street.End, List<Street>> meeting = end -> junctions.getOrDefault(end.at(), List.of()).stream()
                .map(streets::get)
                .toList();
        swaths = new SpatialIndex<>(
                streets.parallelStream()
                        .flatMap(street ->
                                swaths(street, meeting.apply(street.start()), meeting.apply(street.end())).stream())
                        .toList(),
                swath -> {
                    Envelope box = swath.fromLand().getEnvelopeInternal().copy();
                    box.expandToInclude(swath.fromLots().getEnvelopeInternal());
                    return box;
                });
        this.streets = new SpatialIndex<>(streets, street -> street.bounds().ground());
    }

    Geometry land(Polygon cell) {
        List<Polygon> near = swaths.near(cell.getEnvelopeInternal()).stream()
                .map(Swath::fromLand)
                .toList();
        if (near.isEmpty()) {
            return cell;
        }
        DouglasPeuckerSimplifier simplifier =
                new DouglasPeuckerSimplifier(Cutouts.subtract(cell, near).buffer(radius, ARC_SEGMENTS));
        simplifier.setDistanceTolerance(0.3);
        simplifier.setEnsureValid(false);
        Geometry grown = simplifier.getResultGeometry();
        Geometry land = Cutouts.rounded(grown.isValid() ? grown : GeometryFixer.fix(grown));
        return isInside(land, cell)
                ? land
                : Overlay.FACTORY.buildGeometry(Overlay.polygons(Overlay.intersection(land, cell)).stream()
                        .filter(part -> part.getArea() >= MIN_LAND_SQUARE_TEXELS)
                        .toList());
    }

    /** What is left of a piece of land behind its sidewalks. */
    Geometry lots(Polygon land) {
        return Cutouts.rounded(Cutouts.subtract(
                land,
                swaths.near(land.getEnvelopeInternal()).stream()
                        .map(Swath::fromLots)
                        .toList()));
    }

    /** The streets in an area, with their sidewalks, that water must leave dry. Bridges are not among them. */
    List<Polygon> causeways(Envelope area) {
        return swaths.near(area).stream()
                .filter(swath -> !swath.street().raised() || swath.street().level() != MapWay.Level.BRIDGE)
                .map(Swath::fromLots)
                .toList();
    }

    List<Street> streets(Envelope area) {
        return streets.near(area);
    }

    static boolean isInside(Geometry land, Polygon cell) {
        return land.isEmpty() || PreparedGeometryFactory.prepare(cell).containsProperly(land);
    }

    private List<Swath> swaths(Street street, List<Street> atStart, List<Street> atEnd) {
        Route route = street.route();
        double from = Math.min(route.length() / 2 - 1, setback(street, atStart));
        double to = Math.max(route.length() / 2 + 1, route.length() - setback(street, atEnd));
        if (!street.raised()) {
            return swath(street, route.part(from, to));
        }
        List<Swath> low = new ArrayList<>();
        double start = from;
        for (double along = from; along < to + 16; along += 16) {
            boolean lifted = route.heightPx(along) > LIFTS_OFF_PX;
            if (lifted || along >= to) {
                if (along > start) {
                    low.addAll(swath(street, route.part(start, Math.min(along, to))));
                }
                start = along + 16;
            }
        }
        return low;
    }

    private List<Swath> swath(Street street, Polyline part) {
        if (part.size() < 2) {
            return List.of();
        }
        int left = street.section().leftSidewalkTexels();
        int right = street.section().rightSidewalkTexels();
        double half = street.widthTexels() / 2.0;
        Polygon fromLand = outline(part, half + radius, 0, 0);
        // One side's deep sidewalk must not reach round the street's end into the lots beyond.
        double trim = Math.abs(left - right) / 2.0;
        return List.of(new Swath(
                street,
                fromLand,
                outline(
                        new Route(part).parallel((right - left) / 2.0),
                        half + (left + right) / 2.0,
                        street.start().arms() > 2 ? trim : 0,
                        street.end().arms() > 2 ? trim : 0)));
    }

    private static Polygon outline(Polyline line, double reach, double startTrim, double endTrim) {
        Route route = new Route(line);
        Polyline trimmed =
                route.length() > startTrim + endTrim + 4 ? route.part(startTrim, route.length() - endTrim) : line;
        Geometry outline = (trimmed.size() > 1 ? trimmed : line).toLineString().buffer(reach, 4);
        return Collections.max(Overlay.polygons(outline), Comparator.comparingDouble(Polygon::getArea));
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
