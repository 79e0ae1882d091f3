package org.rowhome.citygen.room;

import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/** Between the plan and a floor's own U and V. */
public record Axes(double originX, double originZ, double alongX, double alongZ) {
    public static Axes of(Edge front) {
        return new Axes(front.from().x(), front.from().z(), front.alongX(), front.alongZ());
    }

    public double u(double x, double z) {
        return (x - originX) * alongX + (z - originZ) * alongZ;
    }

    public double v(double x, double z) {
        return (x - originX) * alongZ - (z - originZ) * alongX;
    }

    public double x(double u, double v) {
        return originX + alongX * u + alongZ * v;
    }

    public double z(double u, double v) {
        return originZ + alongZ * u - alongX * v;
    }

    public Spot spot(double u, double v) {
        return Spot.nearest(x(u, v), z(u, v));
    }

    public Shape shape(Rect area) {
        Coordinate[] ring = Stream.of(
                        spot(area.u0(), area.v0()),
                        spot(area.u1(), area.v0()),
                        spot(area.u1(), area.v1()),
                        spot(area.u0(), area.v1()),
                        spot(area.u0(), area.v0()))
                .map(Spot::toCoordinate)
                .toArray(Coordinate[]::new);
        return Shape.of(Overlay.FACTORY.createPolygon(ring));
    }
}
