package org.rowhome.citygen.plan;

import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;

/** A shape's longest side, and how far the shape reaches along and out from it. */
public record Bearing(Edge side, double minAlong, double maxAlong, double minOut, double maxOut) {
    /** The side is turned so that the shape lies out from it. */
    public static Bearing of(Shape shape) {
        Edge side = Edge.longest(shape.rings().getFirst().edges()).reversed();
        Envelope reach = shape.extentFrom(side);
        return new Bearing(side, reach.getMinX(), reach.getMaxX(), reach.getMinY(), reach.getMaxY());
    }

    public double length() {
        return maxAlong - minAlong;
    }

    public double depth() {
        return maxOut - minOut;
    }
}
