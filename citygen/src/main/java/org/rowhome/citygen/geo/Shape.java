package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** A valid polygon on whole texels: its outline, anticlockwise seen from above, and then its holes. */
public final class Shape {
    // An array, since asking what a shape holds is the commonest question of planning.
    private final Polyline[] rings;

    public Shape(List<Polyline> rings) {
        this(rings.toArray(new Polyline[0]));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Shape(Polyline[] rings) {
        this.rings = rings;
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

    @JsonValue
    Polyline[] packed() {
        return rings;
    }

    public List<Polyline> rings() {
        return List.of(rings);
    }

    public Polygon toPolygon() {
        LinearRing[] holes = new LinearRing[rings.length - 1];
        for (int i = 0; i < holes.length; i++) {
            holes[i] = Overlay.FACTORY.createLinearRing(rings[i + 1].coordinates());
        }
        return Overlay.FACTORY.createPolygon(Overlay.FACTORY.createLinearRing(rings[0].coordinates()), holes);
    }

    /** Without the vertices at which an outline runs straight on. */
    public Shape corners() {
        Polyline[] kept = rings.clone();
        for (int i = 0; i < kept.length; i++) {
            kept[i] = kept[i].corners();
        }
        return new Shape(kept);
    }

    public Envelope envelope() {
        return rings[0].envelope();
    }

    /** Whether its envelope meets an area. */
    public boolean mayMeet(Envelope area) {
        return rings[0].mayMeet(area);
    }

    /** The edges of every ring, in order. */
    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>();
        for (Polyline ring : rings) {
            edges.addAll(ring.edges());
        }
        return edges;
    }

    /** One of its {@link #edges}. */
    public Edge edge(int index) {
        int ring = 0;
        int at = index;
        while (at >= rings[ring].size() - 1) {
            at -= rings[ring++].size() - 1;
        }
        return new Edge(rings[ring].spot(at), rings[ring].spot(at + 1));
    }

    /** Its extent as seen from an edge: x runs along the edge, and y out from it. */
    public Envelope extentFrom(Edge edge) {
        return CoordinateArrays.envelope(seenFrom(edge, rings[0]));
    }

    /** Whether it has no hole, and turns left at every corner. */
    public boolean isConvex() {
        Polyline ring = rings[0];
        for (int i = 1; i < ring.size(); i++) {
            int next = i % (ring.size() - 1) + 1;
            if ((long) (ring.x(i) - ring.x(i - 1)) * (ring.z(next) - ring.z(i))
                    >= (long) (ring.z(i) - ring.z(i - 1)) * (ring.x(next) - ring.x(i))) {
                return false;
            }
        }
        return rings.length == 1 && ring.size() > 3;
    }

    public boolean contains(double x, double z) {
        if (!rings[0].surrounds(x, z)) {
            return false;
        }
        for (int i = 1; i < rings.length; i++) {
            if (rings[i].surrounds(x, z)) {
                return false;
            }
        }
        return true;
    }

    /** Each X at which a line along X enters or leaves it, in order. */
    public double[] crossings(double z) {
        DoubleArrayList found = new DoubleArrayList();
        for (Polyline ring : rings) {
            ring.addCrossings(z, found);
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
        return other.contains(rings[0].x(0), rings[0].z(0));
    }

    /** Whether another lies inside it, clear of its outline and its holes. */
    public boolean encloses(Shape other) {
        Polyline outline = other.rings[0];
        boolean inside = contains(outline.x(0), outline.z(0));
        for (int i = 0; inside && i < other.rings.length; i++) {
            inside = !outlineMeets(other.rings[i]);
        }
        for (int i = 1; inside && i < rings.length; i++) {
            inside = !other.contains(rings[i].x(0), rings[i].z(0));
        }
        return inside;
    }

    private boolean outlineMeets(Polyline line) {
        for (int i = 0; i < rings.length; i++) {
            if (rings[i].meets(line)) {
                return true;
            }
        }
        return false;
    }

    /** How far a ray with a unit direction goes before it meets an edge; infinite if it meets none. */
    public double distanceAlong(double x, double z, double directionX, double directionZ) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Polyline ring : rings) {
            double distance = ring.distanceAlong(x, z, directionX, directionZ);
            nearest = distance < nearest ? distance : nearest;
        }
        return nearest;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape shape && Arrays.equals(rings, shape.rings);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rings);
    }

    @Override
    public String toString() {
        return Arrays.toString(rings);
    }

    /** Turned and moved, so that X is along an edge and Z out from it. */
    public Shape seenFrom(Edge axis) {
        Polyline[] turned = new Polyline[rings.length];
        Arrays.setAll(turned, ring -> Polyline.of(seenFrom(axis, rings[ring])));
        return new Shape(turned);
    }

    private static Coordinate[] seenFrom(Edge axis, Polyline ring) {
        double alongX = axis.alongX();
        double alongZ = axis.alongZ();
        Coordinate[] corners = new Coordinate[ring.size()];
        for (int i = 0; i < corners.length; i++) {
            double x = ring.x(i) - axis.from().x();
            double z = ring.z(i) - axis.from().z();
            corners[i] = new Coordinate(x * alongX + z * alongZ, z * alongX - x * alongZ);
        }
        return corners;
    }
}
