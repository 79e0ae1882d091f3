package org.rowhome.sim.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.room.Entrances;

/** The order in which trains call at stations: on to the nearest that has not been called at, and then round again. */
final class Line {
    private static final int FIRST_SEARCH_TEXELS = Grid.texels(400);
    private static final int LAST_SEARCH_TEXELS = Grid.texels(6400);
    /** Entrances this near each other are one station's, and so are those of one name that are not much farther. */
    private static final int SAME_PLACE_TEXELS = Grid.texels(60);

    private static final int SAME_NAME_TEXELS = Grid.texels(250);

    private final City city;
    private final List<Station> called = new ArrayList<>();

    Line(City city) {
        this.city = city;
    }

    Optional<Station> after(Station here) {
        called.add(here);
        return nearestNew(here).or(() -> {
            called.clear();
            called.add(here);
            return nearestNew(here);
        });
    }

    private Optional<Station> nearestNew(Station here) {
        Optional<Station> found = Optional.empty();
        for (int reach = FIRST_SEARCH_TEXELS; found.isEmpty() && reach <= LAST_SEARCH_TEXELS; reach *= 2) {
            found = Entrances.stations(city, here.entrance(), reach)
                    .filter(station -> called.stream().noneMatch(old -> isSame(old, station)))
                    .min(Comparator.comparingDouble(
                            station -> station.entrance().distance(here.entrance())));
        }
        return found;
    }

    private static boolean isSame(Station one, Station other) {
        return one.entrance().distance(other.entrance())
                < (one.name().equals(other.name()) ? SAME_NAME_TEXELS : SAME_PLACE_TEXELS);
    }
}
