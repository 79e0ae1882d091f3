package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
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
        return rough((Polygon) polygon.norm());
    }

    /** Merely rounded, and wound either way: good for asking what it contains or meets, but not for keeping. */
    public static Shape rough(Polygon polygon) {
        List<Polyline> rings = new ArrayList<>();
        rings.add(Polyline.of(polygon.getExteriorRing().getCoordinates()));
        for (int i = 0; i < polygon.getNumInteriorRing(); i++) {
            rings.add(Polyline.of(polygon.getInteriorRingN(i).getCoordinates()));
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
        if (!rings.get(0).surrounds(x, z)) {
            return false;
        }
        for (int i = 1; i < rings.size(); i++) {
            if (rings.get(i).surrounds(x, z)) {
                return false;
            }
        }
        return true;
    }

    /** Each X at which a line along X enters or leaves it, in order. */
    public double[] crossings(double z) {
        DoubleArrayList found = new DoubleArrayList();
        for (Polyline ring : rings) {
            for (int i = 1; i < ring.size(); i++) {
                double z0 = ring.z(i - 1);
                if ((z0 > z) != (ring.z(i) > z)) {
                    found.add(ring.x(i - 1) + (z - z0) / (ring.z(i) - z0) * (ring.x(i) - ring.x(i - 1)));
                }
            }
        }
        double[] sorted = found.toDoubleArray();
        Arrays.sort(sorted);
        return sorted;
    }

    /** Whether a line touches it anywhere. */
    public boolean meets(Polyline line) {
        return contains(line.x(0), line.z(0)) || outlineMeets(line);
    }

    /** Whether the two touch anywhere. */
    public boolean meets(Shape other) {
        for (Polyline ring : other.rings) {
            if (meets(ring)) {
                return true;
            }
        }
        return other.contains(rings.get(0).x(0), rings.get(0).z(0));
    }

    /** Whether another lies inside it, clear of its outline and its holes. */
    public boolean encloses(Shape other) {
        Polyline outline = other.rings.get(0);
        return contains(outline.x(0), outline.z(0))
                && other.rings.stream().noneMatch(this::outlineMeets)
                && rings.stream().skip(1).noneMatch(hole -> other.contains(hole.x(0), hole.z(0)));
    }

    private boolean outlineMeets(Polyline line) {
        for (int i = 0; i < rings.size(); i++) {
            if (rings.get(i).meets(line)) {
                return true;
            }
        }
        return false;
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
