package org.rowhome.sim.life;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.search.Gazetteer;

/** Areas to watch, and the moments of ten minutes. */
final class Places {
    static final double STEP_SECONDS = 0.4;

    private Places() {}

    static Envelope round(City city, @Nullable String place) {
        Envelope area = new Envelope(Gazetteer.find(city, place).at().toCoordinate());
        area.expandBy(Grid.texels(45));
        return area;
    }

    static List<Moment> tenMinutes() {
        return IntStream.range(0, (int) (600 / STEP_SECONDS))
                .mapToObj(step -> afternoon(step * STEP_SECONDS))
                .toList();
    }

    static Moment afternoon(double clock) {
        return new Moment(clock, 15, false, false, 12);
    }
}
