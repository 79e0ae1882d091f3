package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.room.Axes;
import org.rowhome.sim.life.Car;

/** Where the traffic that enters a junction from one street waits for its signal. */
record StopLine(Axes inwards, double halfWidthTexels, double toMouthTexels, int greenStart) {
    /** From a car's middle. Every car of the timetable waits with this much of it behind the line. */
    private static final int NOSE_TEXELS = Vehicle.LONGEST_TEXELS / 2;

    static List<StopLine> near(City city, Envelope area) {
        List<StopLine> lines = new ArrayList<>();
        for (Cell cell : city.cells(area, box -> true)) {
            for (Street street : cell.streets()) {
                for (int way = -1; way <= 1; way += 2) {
                    Street.End end = way < 0 ? street.start() : street.end();
                    if (end.control() == Street.Control.SIGNAL
                            && street.bounds().ground().intersects(area)) {
                        lines.add(of(street, end, way));
                    }
                }
            }
        }
        return lines;
    }

    private static StopLine of(Street street, Street.End end, int way) {
        Route route = street.route();
        double tip = way < 0 ? 0 : route.length();
        double along = tip - way * end.stopLineTexels();
        Edge last = route.edgeAt(tip);
        return new StopLine(
                Axes.of(new Edge(route.at(along, 0), route.at(along + way * NOSE_TEXELS, 0))),
                street.widthTexels() / 2.0,
                end.stopLineTexels() - end.mouthTexels(),
                SignalCycle.greenStart(last.alongX(), last.alongZ()));
    }

    /** A car crosses the line only on green. Once over it, it still keeps out of the junction on red. */
    boolean forbids(Car from, Car to, double clock) {
        double before = inwards.u(from.x(), from.z()) + NOSE_TEXELS;
        double after = inwards.u(to.x(), to.z()) + NOSE_TEXELS;
        double heading = Math.toRadians(from.vehicle().headingDegrees());
        if (after <= 0
                || before > toMouthTexels + NOSE_TEXELS
                || Math.abs(inwards.v(from.x(), from.z())) > halfWidthTexels
                || Math.cos(heading) * inwards.alongX() + Math.sin(heading) * inwards.alongZ() < 0.8) {
            return false;
        }
        SignalCycle.Aspect aspect = SignalCycle.aspect(greenStart, SignalCycle.ticks(clock));
        return before <= 0 ? aspect != SignalCycle.Aspect.GREEN : aspect == SignalCycle.Aspect.RED;
    }
}
