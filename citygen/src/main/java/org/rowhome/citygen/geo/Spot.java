package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonFormat;
import org.locationtech.jts.geom.Coordinate;

/** A position on the ground, in texels. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Spot(int x, int z) {
    public static Spot nearest(double x, double z) {
        return new Spot((int) Math.round(x), (int) Math.round(z));
    }

    public static Spot nearest(Coordinate at) {
        return nearest(at.x, at.y);
    }

    public double distance(Spot other) {
        double acrossX = other.x - x;
        double acrossZ = other.z - z;
        return Math.sqrt(acrossX * acrossX + acrossZ * acrossZ);
    }

    public Coordinate toCoordinate() {
        return new Coordinate(x, z);
    }
}
