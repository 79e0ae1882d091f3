package org.rowhome.citygen.plan;

import java.util.Collections;
import java.util.Comparator;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;

/** A shape's longest side, and how far the shape reaches along and out from it. */
public record Bearing(Edge side, double minAlong, double maxAlong, double minOut, double maxOut) {
    /** The side is turned so that the shape lies out from it. */
    public static Bearing of(Shape shape) {
        Polyline ring = shape.rings().get(0);
        Edge side = Collections.max(ring.edges(), Comparator.comparingDouble(Edge::length))
                .reversed();
        Envelope reach = new Envelope();
        for (int i = 0; i < ring.size(); i++) {
            double x = ring.x(i) - side.from().x();
            double z = ring.z(i) - side.from().z();
            reach.expandToInclude(x * side.alongX() + z * side.alongZ(), x * side.outX() + z * side.outZ());
        }
        return new Bearing(side, reach.getMinX(), reach.getMaxX(), reach.getMinY(), reach.getMaxY());
    }

    public double length() {
        return maxAlong - minAlong;
    }

    public double depth() {
        return maxOut - minOut;
    }
}
