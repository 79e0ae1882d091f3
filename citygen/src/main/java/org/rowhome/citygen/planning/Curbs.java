package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.linearref.LengthIndexedLine;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;

/**
 * Finds the land that the streets leave in a cell.
 *
 * <p>Streets are taken out too wide by the corner radius, and the land is grown back by it. That rounds every corner,
 * and removes any island too thin to stand on.
 */
final class Curbs {
    private static final int ARC_SEGMENTS = 6;

    private final int radius;
    private final SpatialIndex<Geometry> strips;

    /** {@code streets} are the planned {@code links}, in the same order. */
    Curbs(List<Link> links, List<Street> streets, StreetStyle style) {
        radius = Grid.texels(style.cornerRadiusMetres());
        Map<Spot, List<Street>> junctions = new HashMap<>();
        for (int i = 0; i < links.size(); i++) {
            for (Spot end : List.of(links.get(i).start(), links.get(i).end())) {
                junctions.computeIfAbsent(end, unused -> new ArrayList<>()).add(streets.get(i));
            }
        }
        List<Geometry> all = IntStream.range(0, links.size())
                .parallel()
                .mapToObj(i -> strip(
                        streets.get(i),
                        junctions.getOrDefault(links.get(i).start(), List.of()),
                        junctions.getOrDefault(links.get(i).end(), List.of())))
                .toList();
        strips = new SpatialIndex<>(all, Geometry::getEnvelopeInternal);
    }

    Geometry land(Polygon cell) {
        List<Geometry> near = strips.near(cell.getEnvelopeInternal());
        if (near.isEmpty()) {
            return cell;
        }
        Geometry core = OverlayNGRobust.overlay(cell, OverlayNGRobust.union(near), OverlayNG.DIFFERENCE);
        return Overlay.intersection(DouglasPeuckerSimplifier.simplify(core.buffer(radius, ARC_SEGMENTS), 0.3), cell);
    }

    private Geometry strip(Street street, List<Street> atStart, List<Street> atEnd) {
        LineString centre = street.centre().toLineString();
        double half = centre.getLength() / 2;
        Geometry trimmed = new LengthIndexedLine(centre)
                .extractLine(
                        Math.min(half, setback(street, atStart)), 2 * half - Math.min(half, setback(street, atEnd)));
        return trimmed.buffer(street.widthTexels() / 2.0 + radius, 4);
    }

    /** The widest street at a junction stops short, so that its round end does not bite into the block opposite. */
    private static double setback(Street street, List<Street> junction) {
        int widestOther = junction.stream()
                .filter(other -> other.id() != street.id())
                .mapToInt(Street::widthTexels)
                .max()
                .orElse(street.widthTexels());
        return Math.max(0, street.widthTexels() - widestOther) / 2.0;
    }
}
