package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonFormat;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;

/** A position on the ground, in texels. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Spot(int x, int z) {
    public static Spot nearest(double x, double z) {
        return new Spot(rounded(x), rounded(z));
    }

    /** Halves go up. {@code Math.round} takes several times as long before the optimising compiler has seen it. */
    static int rounded(double texels) {
        double up = texels + 0.5;
        int whole = (int) up;
        return whole > up ? whole - 1 : whole;
    }

    public static Spot nearest(Coordinate at) {
        return nearest(at.x, at.y);
    }

    public double distance(Spot other) {
        double acrossX = other.x - x;
        double acrossZ = other.z - z;
        return Math.sqrt(acrossX * acrossX + acrossZ * acrossZ);
    }

    /** The square that reaches some texels from it each way. */
    public Envelope within(double texels) {
        return new Envelope(x - texels, x + texels, z - texels, z + texels);
    }

    public Coordinate toCoordinate() {
        return new Coordinate(x, z);
    }
}
