package org.rowhome.sim.play;

import java.util.Optional;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Station;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.sim.Subject;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.room.Entrances;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** Where a walk begins. */
public final class Starts {
    private Starts() {}

    /** In the player's own flat, or at the home corner of a city that has none near it. */
    public static Footing atHome(City city, Terrain terrain, ViewAngle angle) {
        return Entrances.home(city)
                .map(home -> Footing.in(home, Entrances.livedOn(home), home.standingRoom()))
                .orElseGet(() -> onSidewalk(city, terrain, city.summary().home(), angle));
    }

    public static Footing onSidewalk(City city, Terrain terrain, Place place, ViewAngle angle) {
        return terrain.groundNear(Subject.near(city, place, angle))
                .orElseThrow(() -> new OptionException("at", "there is no ground to stand on near " + place.name()));
    }

    public static Footing inside(City city, Place place) {
        Indoors room = Entrances.nearest(city, place.at())
                .orElseThrow(() -> new OptionException("inside", "there is no door near " + place.name()));
        return Footing.in(room, 0, room.standingRoom());
    }

    /** Empty if there is no ground there any more. */
    public static Optional<Footing> resumed(City city, Terrain terrain, Player.Saved saved) {
        Spot entrance = saved.entrance();
        Optional<Indoors> room = entrance == null
                ? Optional.empty()
                : Entrances.nearest(city, entrance)
                        .filter(found -> found.entrance().equals(entrance));
        if (room.isEmpty()) {
            return terrain.groundNear(saved.at());
        }
        Indoors place = room.get();
        int storey = place instanceof Station
                ? 0
                : Math.max(0, Math.min(saved.storey(), place.storeys().count() - 1));
        Footing exact = Footing.in(place, storey, saved.at());
        return Optional.of(terrain.isFree(exact) ? exact : Footing.in(place, storey, place.standingRoom()));
    }
}
