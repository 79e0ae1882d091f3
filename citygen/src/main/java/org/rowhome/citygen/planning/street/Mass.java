package org.rowhome.citygen.planning.street;

import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Shape;

/** A building as streets and ground see it. A canopy, a raised part and what spans a passage do not stand on the ground. */
public record Mass(Shape shape, Polygon polygon, boolean standsOnGround) {
    public Envelope envelope() {
        return polygon.getEnvelopeInternal();
    }
}
