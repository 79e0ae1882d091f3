package org.rowhome.sim.play;

import java.util.List;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.sim.life.Car;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;

/**
 * A car that was held up, and drives on behind its timetable.
 *
 * @param seconds how far behind it is
 * @param pace from 0 at rest to 1 at the timetable's speed
 */
record LateCar(Car car, double seconds, double pace) {
    private static final double PULL_AWAY_SECONDS = 1;
    /** Longer than the halt at a stop sign, which it still makes. */
    private static final double NEEDLESS_WAIT_SECONDS = 2;

    private static final int SEARCH_TEXELS = 80;

    LateCar held(double elapsedSeconds) {
        return new LateCar(car, seconds + elapsedSeconds, 0);
    }

    /** It obeys the signals as they now are, and makes up time where its timetable waits. Empty at the end of its drive. */
    Optional<LateCar> drivenOn(Life life, Moment now, double elapsedSeconds) {
        double faster = Math.min(1, pace + elapsedSeconds / PULL_AWAY_SECONDS);
        double later = seconds + elapsedSeconds * (1 - faster);
        boolean idles = timetabled(life, now, later - NEEDLESS_WAIT_SECONDS)
                .filter(car::equals)
                .isPresent();
        double behind = idles ? Math.max(0, later - NEEDLESS_WAIT_SECONDS) : later;
        List<StopLine> lines = StopLine.near(life.city(), surroundings());
        return timetabled(life, now, behind)
                .map(next -> lines.stream().anyMatch(line -> line.forbids(car, next, now.clock()))
                        ? held(elapsedSeconds)
                        : new LateCar(next, behind, faster));
    }

    private Optional<Car> timetabled(Life life, Moment now, double secondsAgo) {
        return life.traffic(surroundings(), now.at(now.clock() - secondsAgo)).stream()
                .filter(each -> each.id() == car.id())
                .findFirst();
    }

    private Envelope surroundings() {
        return Spot.nearest(car.x(), car.z()).within(SEARCH_TEXELS);
    }
}
