package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** A valid polygon on whole texels: its outline, anticlockwise seen from above, and then its holes. */
public record Shape(@JsonValue List<Polyline> rings) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Shape {
        rings = List.copyOf(rings);
    }

    /** The polygons of a geometry that already lies on whole texels. */
    public static List<Shape> allOf(Geometry geometry) {
        return Overlay.polygons(geometry).stream().map(Shape::of).toList();
    }

    public static Shape of(Polygon polygon) {
        Polygon normal = (Polygon) polygon.norm();
        List<Polyline> rings = new ArrayList<>();
        rings.add(Polyline.of(normal.getExteriorRing().getCoordinates()));
        for (int i = 0; i < normal.getNumInteriorRing(); i++) {
            rings.add(Polyline.of(normal.getInteriorRingN(i).getCoordinates()));
        }
        return new Shape(rings);
    }

    public Polygon toPolygon() {
        LinearRing[] holes = new LinearRing[rings.size() - 1];
        Arrays.setAll(
                holes, i -> Overlay.FACTORY.createLinearRing(rings.get(i + 1).coordinates()));
        return Overlay.FACTORY.createPolygon(
                Overlay.FACTORY.createLinearRing(rings.get(0).coordinates()), holes);
    }

    public Envelope envelope() {
        return rings.get(0).envelope();
    }

    /** The edges of every ring, in order. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        rings.forEach(ring -> edges.addAll(ring.edges()));
        return edges;
    }

    /** Its extent as seen from an edge: x runs along the edge, and y out from it. */
    public Envelope extentFrom(Edge edge) {
        Envelope extent = new Envelope();
        Polyline outline = rings.get(0);
        double alongX = edge.alongX();
        double alongZ = edge.alongZ();
        for (int i = 0; i < outline.size(); i++) {
            double x = outline.x(i) - edge.from().x();
            double z = outline.z(i) - edge.from().z();
            extent.expandToInclude(x * alongX + z * alongZ, z * alongX - x * alongZ);
        }
        return extent;
    }

    public boolean contains(double x, double z) {
        boolean inside = false;
        for (Polyline ring : rings) {
            for (int i = 1; i < ring.size(); i++) {
                double z0 = ring.z(i - 1);
                double z1 = ring.z(i);
                if ((z0 > z) != (z1 > z) && x < ring.x(i - 1) + (z - z0) / (z1 - z0) * (ring.x(i) - ring.x(i - 1))) {
                    inside = !inside;
                }
            }
        }
        return inside;
    }

    /** How far a ray with a unit direction goes before it meets an edge; infinite if it meets none. */
    public double distanceAlong(double x, double z, double directionX, double directionZ) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Polyline ring : rings) {
            for (int i = 1; i < ring.size(); i++) {
                double edgeX = ring.x(i) - ring.x(i - 1);
                double edgeZ = ring.z(i) - ring.z(i - 1);
                double startX = ring.x(i - 1) - x;
                double startZ = ring.z(i - 1) - z;
                double cross = directionX * edgeZ - directionZ * edgeX;
                double onEdge = (startX * directionZ - startZ * directionX) / cross;
                double distance = (startX * edgeZ - startZ * edgeX) / cross;
                if (onEdge >= 0 && onEdge <= 1 && distance >= 0) {
                    nearest = Math.min(nearest, distance);
                }
            }
        }
        return nearest;
    }
}
