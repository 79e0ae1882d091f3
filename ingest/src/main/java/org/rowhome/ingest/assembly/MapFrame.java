package org.rowhome.ingest.assembly;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.LineStringExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LocalProjection;

/** The map's bounds in metres: a convex quadrilateral, anticlockwise. Thread-safe. */
final class MapFrame {
    static final GeometryFactory FACTORY = new GeometryFactory();

    /** A parallel of latitude bows away from the frame's straight edge, by about this much in 4 km. */
    private static final double BOW_METRES = 0.25;

    private final Coordinate[] corners;
    private final Polygon polygon;
    private final Envelope envelope;

    MapFrame(Coordinate southWest, Coordinate southEast, Coordinate northEast, Coordinate northWest) {
        corners = new Coordinate[] {southWest, southEast, northEast, northWest, southWest.copy()};
        polygon = FACTORY.createPolygon(corners);
        envelope = polygon.getEnvelopeInternal();
    }

    static MapFrame of(GeoBox box, LocalProjection projection) {
        Coordinate[] corners = box.corners().stream()
                .map(corner -> projection
                        .toMetres(corner)
                        .orElseThrow(() -> new OptionException("origin", "it is too far from the map")))
                .toArray(Coordinate[]::new);
        return new MapFrame(corners[0], corners[1], corners[2], corners[3]);
    }

    Polygon polygon() {
        return polygon;
    }

    boolean contains(Coordinate point) {
        for (int i = 0; i < 4; i++) {
            if (Orientation.index(corners[i], corners[i + 1], point) != Orientation.LEFT) {
                return false;
            }
        }
        return true;
    }

    /** False only for what is surely outside. */
    boolean isNear(Geometry geometry) {
        return envelope.intersects(geometry.getEnvelopeInternal());
    }

    boolean touches(Geometry geometry) {
        return !geometry.isEmpty()
                && isNear(geometry)
                && (contains(geometry.getCoordinate()) || polygon.intersects(geometry));
    }

    /** Also true just outside, where the bounds themselves may still reach. */
    boolean almostTouches(Geometry geometry) {
        return touches(geometry)
                || (envelope.distance(geometry.getEnvelopeInternal()) <= BOW_METRES
                        && polygon.isWithinDistance(geometry, BOW_METRES));
    }

    Coordinate nearestOnEdge(Coordinate point) {
        Coordinate nearest = corners[0];
        for (int i = 0; i < 4; i++) {
            Coordinate candidate = new LineSegment(corners[i], corners[i + 1]).closestPoint(point);
            nearest = candidate.distance(point) < nearest.distance(point) ? candidate : nearest;
        }
        return nearest;
    }

    /** The stretches inside, in the line's own direction. */
    List<LineString> clip(LineString line) {
        if (!isNear(line)) {
            return List.of();
        }
        if (surrounds(line)) {
            return List.of(line);
        }
        List<LineString> pieces = new ArrayList<>();
        for (Object piece :
                LineStringExtracter.getLines(OverlayNGRobust.overlay(line, polygon, OverlayNG.INTERSECTION))) {
            if (!((LineString) piece).isEmpty()) {
                pieces.add((LineString) piece);
            }
        }
        return List.copyOf(pieces);
    }

    Geometry clipArea(Geometry area) {
        if (!isNear(area)) {
            return FACTORY.createPolygon();
        }
        return surrounds(area)
                ? area
                : FACTORY.buildGeometry(
                        PolygonExtracter.getPolygons(OverlayNGRobust.overlay(area, polygon, OverlayNG.INTERSECTION)));
    }

    private boolean surrounds(Geometry geometry) {
        for (Coordinate point : geometry.getCoordinates()) {
            if (!contains(point)) {
                return false;
            }
        }
        return true;
    }
}
