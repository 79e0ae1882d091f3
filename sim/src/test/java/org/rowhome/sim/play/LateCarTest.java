package org.rowhome.sim.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;

class LateCarTest {
    private static final double FRAME = 1 / 30.0;

    /** Cars are held up for every share of a cycle, and then driven through the next signals. */
    @Test
    void howeverLateItIsItNeverCrossesAStopLineOnRedNorSitsAtAGreen() {
        City city = TestCities.reference();
        Life life = new Life(city);
        Envelope area = new Envelope(Gazetteer.find(city, "Spruce & 11th").at().toCoordinate());
        area.expandBy(Grid.texels(150));
        Envelope wider = area.copy();
        wider.expandBy(Grid.texels(300));
        List<Street> streets = TestCities.all(city, Street.class).stream()
                .filter(street -> street.bounds().ground().intersects(wider))
                .toList();
        Moment start = new Moment(0, 15, false, false, 12);
        int crossed = 0;
        int held = 0;
        for (Car car : life.traffic(area, start).stream().limit(14).toList()) {
            held += 2;
            LateCar late = new LateCar(car, held, 0);
            double stood = 0;
            for (double clock = held; clock < held + 45; clock += FRAME) {
                LateCar next = late.drivenOn(life, start.at(clock), FRAME).orElse(null);
                if (next == null) {
                    break;
                }
                stood = next.car().equals(late.car()) ? stood + FRAME : 0;
                assertThat(stood).isLessThan((SignalCycle.TICKS - 7) * SignalCycle.TICK_SECONDS);
                for (Street street : streets) {
                    if (entersSignalledJunction(street, late.car(), next.car())) {
                        Edge way = street.route().edgeAt(0);
                        assertThat(SignalCycle.aspect(
                                        SignalCycle.greenStart(way.alongX(), way.alongZ()), SignalCycle.ticks(clock)))
                                .isNotEqualTo(SignalCycle.Aspect.RED);
                        crossed++;
                    }
                }
                late = next;
            }
        }
        assertThat(crossed).isGreaterThan(10);
    }

    /** Whether the car's middle passes the stop line at the far end of a one-way street. */
    private static boolean entersSignalledJunction(Street street, Car was, Car now) {
        if (!street.oneWay() || street.end().control() != Street.Control.SIGNAL) {
            return false;
        }
        Route route = street.route();
        double along = route.length() - street.end().stopLineTexels();
        return new LineSegment(
                                route.exact(along, -street.widthTexels() / 2.0),
                                route.exact(along, street.widthTexels() / 2.0))
                        .intersection(new LineSegment(was.x(), was.z(), now.x(), now.z()))
                != null;
    }
}
