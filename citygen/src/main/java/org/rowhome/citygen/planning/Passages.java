package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Straightener;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.WayKind;

/** Opens the ways that the map leads through buildings, which any street may be without saying so: what lies over one becomes a raised piece. */
record Passages(SpatialIndex<Way> ways) {
    private static final double STREET_METRES = 8;
    private static final double DRIVE_METRES = 3.6;
    private static final double PATH_METRES = 2.4;
    private static final double VEHICLE_HEADROOM_METRES = 4.2;
    private static final double PATH_HEADROOM_METRES = 3;
    private static final int MIN_LENGTH_TEXELS = 24;

    record Way(MapWay mapped, LineString line) {
        /** A quick test, which spares nearly every building an overlay. */
        boolean meets(Footprint footprint) {
            Coordinate[] at = line.getCoordinates();
            for (int i = 1; i < at.length; i++) {
                Coordinate from = at[i - 1];
                double length = from.distance(at[i]);
                if (footprint.envelope().intersects(from, at[i])
                        && (footprint.shape().contains(from.x, from.y)
                                || footprint
                                                .shape()
                                                .distanceAlong(
                                                        from.x,
                                                        from.y,
                                                        (at[i].x - from.x) / length,
                                                        (at[i].y - from.y) / length)
                                        <= length)) {
                    return true;
                }
            }
            return false;
        }
    }

    private record Corridor(LineString line, Geometry area, double headroomMetres) {}

    static Passages of(CityMap map, AffineTransformation toPlan) {
        List<Way> ways = map.ways().stream()
                .filter(way -> way.level() == MapWay.Level.PASSAGE
                        || (way.level() == MapWay.Level.GROUND && way.kind().isStreet()))
                .map(way -> new Way(way, (LineString) toPlan.transform(way.line())))
                .toList();
        return new Passages(new SpatialIndex<>(ways, way -> way.line().getEnvelopeInternal()));
    }

    private static Corridor corridor(MapWay way, LineString line) {
        boolean driven = way.kind().isDriven() || way.kind().hasRails();
        boolean street = way.kind().compareTo(WayKind.RESIDENTIAL) <= 0;
        double usual = street ? STREET_METRES : driven ? DRIVE_METRES : PATH_METRES;
        double metres = Math.max(PATH_METRES, Objects.requireNonNullElse(way.widthMetres(), usual));
        Straightener.straighten(List.<Coordinate[]>of(line.getCoordinates()));
        line.geometryChanged();
        var square = new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);
        return new Corridor(
                line,
                Overlay.snap(BufferOp.bufferOp(line, Grid.texels(metres / 2), square)),
                driven ? VEHICLE_HEADROOM_METRES : PATH_HEADROOM_METRES);
    }

    List<Footprint> open(Footprint footprint) {
        List<Corridor> through = ways.near(footprint.envelope()).stream()
                .filter(way -> footprint.standsOnGround() && way.meets(footprint))
                .map(way -> corridor(way.mapped(), (LineString) way.line().copy()))
                .filter(corridor ->
                        OverlayNGRobust.overlay(corridor.line(), footprint.polygon(), OverlayNG.INTERSECTION)
                                        .getLength()
                                >= MIN_LENGTH_TEXELS)
                .toList();
        if (through.isEmpty()) {
            return List.of(footprint);
        }
        Geometry opening =
                through.stream().map(Corridor::area).reduce(Overlay::union).orElseThrow();
        double headroom =
                through.stream().mapToDouble(Corridor::headroomMetres).max().orElseThrow();
        BuildingFacts facts = footprint.facts();
        Double metres = facts.roughMetres();
        if (facts.whole() == null) {
            facts = facts.pieceOf(
                    new BuildingFacts.Whole(footprint.id(), footprint.squareMetres(), metres, false), facts.label());
        }
        List<Footprint> pieces = new ArrayList<>(
                Footprint.pieces(footprint.id(), facts, Overlay.difference(footprint.polygon(), opening)));
        pieces.removeIf(Footprint::isSliver);
        Double height = metres != null && metres < headroom + 1 ? Double.valueOf(headroom + 1) : facts.heightMetres();
        pieces.addAll(Footprint.pieces(
                ~footprint.id(), facts.between(headroom, height), Overlay.intersection(footprint.polygon(), opening)));
        return List.copyOf(pieces);
    }
}
