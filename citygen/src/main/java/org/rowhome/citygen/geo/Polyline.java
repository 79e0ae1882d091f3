package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineString;

/** Whole-texel positions, none the same as the one before. A ring repeats its first at the end. */
public final class Polyline {
    private final int[] xz;

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    Polyline(int[] xz) {
        this.xz = xz;
    }

    public static Polyline of(Coordinate... coordinates) {
        IntArrayList xz = new IntArrayList(coordinates.length * 2);
        for (Coordinate coordinate : coordinates) {
            Spot spot = Spot.nearest(coordinate);
            if (xz.isEmpty() || spot.x() != xz.peekInt(1) || spot.z() != xz.peekInt(0)) {
                xz.add(spot.x());
                xz.add(spot.z());
            }
        }
        return new Polyline(xz.toIntArray());
    }

    @JsonValue
    int[] packed() {
        return xz;
    }

    public int size() {
        return xz.length / 2;
    }

    public int x(int index) {
        return xz[index * 2];
    }

    public int z(int index) {
        return xz[index * 2 + 1];
    }

    public Spot spot(int index) {
        return new Spot(x(index), z(index));
    }

    public List<Edge> edges() {
        List<Edge> edges = new ArrayList<>(size());
        for (int i = 1; i < size(); i++) {
            edges.add(new Edge(spot(i - 1), spot(i)));
        }
        return edges;
    }

    public Envelope envelope() {
        Envelope envelope = new Envelope();
        for (int i = 0; i < size(); i++) {
            envelope.expandToInclude(x(i), z(i));
        }
        return envelope;
    }

    public Coordinate[] coordinates() {
        Coordinate[] coordinates = new Coordinate[size()];
        Arrays.setAll(coordinates, i -> new Coordinate(x(i), z(i)));
        return coordinates;
    }

    public LineString toLineString() {
        return Overlay.FACTORY.createLineString(coordinates());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polyline line && Arrays.equals(xz, line.xz);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(xz);
    }

    @Override
    public String toString() {
        return Arrays.toString(xz);
    }
}
