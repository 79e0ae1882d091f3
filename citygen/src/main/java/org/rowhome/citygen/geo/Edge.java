package org.rowhome.citygen.geo;

/** A straight stretch. Seen from outside a {@link Shape}, its edges run from left to right. */
public record Edge(Spot from, Spot to) {
    public double length() {
        return from.distance(to);
    }

    public double alongX() {
        return (to.x() - from.x()) / length();
    }

    public double alongZ() {
        return (to.z() - from.z()) / length();
    }

    public double outX() {
        return -alongZ();
    }

    public double outZ() {
        return alongX();
    }

    /** The position some texels along the edge and some out from it. */
    public Spot at(double along, double out) {
        double length = length();
        double alongX = (to.x() - from.x()) / length;
        double alongZ = (to.z() - from.z()) / length;
        return Spot.nearest(from.x() + alongX * along - alongZ * out, from.z() + alongZ * along + alongX * out);
    }

    /** How far a position is out from the edge's line; negative behind it. */
    public double outTo(Spot at) {
        return ((double) (at.z() - from.z()) * (to.x() - from.x()) - (double) (at.x() - from.x()) * (to.z() - from.z()))
                / length();
    }

    /** Of the angle between the two. */
    public double cosine(Edge other) {
        return alongX() * other.alongX() + alongZ() * other.alongZ();
    }

    public Edge reversed() {
        return new Edge(to, from);
    }
}
