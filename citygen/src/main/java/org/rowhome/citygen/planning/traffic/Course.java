package org.rowhome.citygen.planning.traffic;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;

/** One route as a line with stations along it. */
final class Course {
    /** A car's length and a gap. It is also how far a car goes in a tick. */
    private static final int STEP_TEXELS = 88;

    private static final int NO_SIGNAL = -1;
    private static final int NOSE_TEXELS = 40;
    private static final int MERGE_TEXELS = 150;
    /** Room for the half step by which a waiting car's booking reaches ahead. */
    private static final int FROM_MOUTH_TEXELS = 56;

    /** A place where a car can be at a tick. */
    static final class Station {
        final double along;
        final Leg leg;
        final int heightPx;
        int bikeLaneTexels;

        /** Not so inside a junction. */
        boolean mayWait;

        boolean mustStop;
        /** The tick at which its signal turns green, if it is at one. */
        int greenStart = NO_SIGNAL;

        boolean turnsOff;

        Station(double along, Leg leg, int heightPx) {
            this.along = along;
            this.leg = leg;
            this.heightPx = heightPx;
        }

        /** The ticks at which a car may reach the next station. */
        int exits(boolean turnsEarly) {
            return greenStart == NO_SIGNAL ? -1 : SignalCycle.entries(greenStart, turnsOff && !turnsEarly);
        }
    }

    /** Where a leg's two ends would lie along the course, if no turn cut them off. */
    private record Span(Leg leg, double start, double end, boolean turnsOff) {
        double waitingPlace() {
            return end - Math.max(leg.to.stopLineTexels(), leg.to.mouthTexels() + FROM_MOUTH_TEXELS) - NOSE_TEXELS;
        }
    }

    final Route line;
    final List<Station> stations = new ArrayList<>();

    private final List<Span> spans = new ArrayList<>();
    private double length;
    private int current;

    Course(List<Leg> legs) {
        List<Coordinate> corners = new ArrayList<>();
        double joinAt = 0;
        for (int i = 0; i < legs.size(); i++) {
            Leg leg = legs.get(i);
            Turn turn = i + 1 < legs.size() ? Turn.of(leg, legs.get(i + 1)) : null;
            double leaveAt = turn == null ? leg.line.length() : turn.leaveAt();
            double start = length - joinAt;
            extend(corners, leg.line.part(joinAt, leaveAt).coordinates());
            spans.add(new Span(leg, start, length + leg.line.length() - leaveAt, turn != null && !turn.isStraight()));
            if (turn != null) {
                extend(corners, turn.curve());
                joinAt = turn.joinAt();
            }
        }
        line = new Route(Polyline.of(corners.toArray(Coordinate[]::new)));
        placeStations();
    }

    private void extend(List<Coordinate> corners, Coordinate[] more) {
        for (Coordinate exact : more) {
            Coordinate corner = Spot.nearest(exact).toCoordinate();
            length += corners.isEmpty() ? 0 : corner.distance(corners.getLast());
            corners.add(corner);
        }
    }

    /** There is one at every stop line, and the rest share the way between. */
    private void placeStations() {
        add(Network.END_TEXELS + spans.getFirst().leg().from.mouthTexels());
        for (Span span : spans.subList(0, spans.size() - 1)) {
            Street.Control control = span.leg().to.control();
            if (control != Street.Control.NONE) {
                fillTo(span.waitingPlace());
                Station line = stations.getLast();
                line.mayWait = true;
                line.mustStop |= control == Street.Control.STOP;
                if (control == Street.Control.SIGNAL) {
                    Edge way = span.leg().last();
                    line.greenStart = SignalCycle.greenStart(way.alongX(), way.alongZ());
                    line.turnsOff = span.turnsOff();
                }
            }
        }
        fillTo(length - Network.END_TEXELS - spans.getLast().leg().to.mouthTexels());
    }

    private void fillTo(double end) {
        double start = stations.getLast().along;
        int steps = (int) ((end - start) / STEP_TEXELS);
        for (int i = 1; i <= steps; i++) {
            add(start + (end - start) * i / steps);
        }
    }

    private void add(double along) {
        while (current + 1 < spans.size() && along > spans.get(current).end()) {
            current++;
        }
        Span span = spans.get(current);
        Leg leg = span.leg();
        Station station = new Station(
                along, leg, (int) Math.round(leg.heightPx((along - span.start()) / (span.end() - span.start()))));
        station.mayWait = (leg.from.arms() < 3 || along > span.start() + leg.from.stopLineTexels() + NOSE_TEXELS / 2.0)
                && (leg.to.arms() < 3 || along < span.end() - leg.to.stopLineTexels() - NOSE_TEXELS / 2.0);
        station.bikeLaneTexels = bikeLaneTexels(along);
        stations.add(station);
    }

    /** Cyclists keep to a bike lane unless it is about to end or move, or the route turns. */
    private int bikeLaneTexels(double along) {
        int offset = spans.get(current).leg().bikeLaneTexels;
        for (int i = current; i > 0 && along - spans.get(i).start() < MERGE_TEXELS; i--) {
            if (!runsOn(i - 1)) {
                return 0;
            }
        }
        for (int i = current; i + 1 < spans.size() && spans.get(i).end() - along < MERGE_TEXELS; i++) {
            if (!runsOn(i)) {
                return 0;
            }
        }
        return offset;
    }

    private boolean runsOn(int span) {
        return !spans.get(span).turnsOff()
                && Math.abs(spans.get(span).leg().bikeLaneTexels
                                - spans.get(span + 1).leg().bikeLaneTexels)
                        < 10;
    }
}
