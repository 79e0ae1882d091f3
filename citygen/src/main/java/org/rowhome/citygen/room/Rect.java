package org.rowhome.citygen.room;

import java.util.List;
import java.util.stream.Stream;

/** A rectangle of floor, in texels: U runs along the front wall, and V inwards from it. */
public record Rect(int u0, int v0, int u1, int v1) {
    public int width() {
        return u1 - u0;
    }

    public int depth() {
        return v1 - v0;
    }

    public int middleU() {
        return (u0 + u1) / 2;
    }

    public int middleV() {
        return (v0 + v1) / 2;
    }

    public Rect grown(int texels) {
        return new Rect(u0 - texels, v0 - texels, u1 + texels, v1 + texels);
    }

    public boolean overlaps(Rect other) {
        return u0 < other.u1 && other.u0 < u1 && v0 < other.v1 && other.v0 < v1;
    }

    public boolean contains(double u, double v) {
        return u >= u0 && u <= u1 && v >= v0 && v <= v1;
    }

    boolean overlapsAny(List<Rect> others) {
        for (Rect other : others) {
            if (overlaps(other)) {
                return true;
            }
        }
        return false;
    }

    /** Up to four rectangles that cover what is left without another. */
    public List<Rect> without(Rect hole) {
        if (!overlaps(hole)) {
            return List.of(this);
        }
        int from = Math.max(v0, hole.v0);
        int to = Math.min(v1, hole.v1);
        return Stream.of(
                        new Rect(u0, v0, u1, from),
                        new Rect(u0, to, u1, v1),
                        new Rect(u0, from, hole.u0, to),
                        new Rect(hole.u1, from, u1, to))
                .filter(part -> part.width() > 0 && part.depth() > 0)
                .toList();
    }
}
