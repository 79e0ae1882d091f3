package org.rowhome.citygen.geo;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

/** A straight stretch. Seen from outside a {@link Shape}, its edges run from left to right. */
public record Edge(Spot from, Spot to) {
    /** The first of the longest. */
    public static Edge longest(List<Edge> edges) {
        return Collections.max(edges, Comparator.comparingDouble(Edge::length));
    }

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

    /** How far a position is along the edge's line; negative before its start. */
    public double alongTo(Spot at) {
        return (at.x() - from.x()) * alongX() + (at.z() - from.z()) * alongZ();
    }

    /** From a position to the nearest point of the edge. */
    public double distanceTo(Coordinate at) {
        return Distance.pointToSegment(at, from.toCoordinate(), to.toCoordinate());
    }

    /** Of the angle between the two. */
    public double cosine(Edge other) {
        return alongX() * other.alongX() + alongZ() * other.alongZ();
    }

    public Edge reversed() {
        return new Edge(to, from);
    }
}
