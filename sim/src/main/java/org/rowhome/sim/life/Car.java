package org.rowhome.sim.life;

import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.sim.Actor;

/** A vehicle at a place. Its id stays the same for as long as it is parked, or for its whole drive. */
public record Car(long id, Vehicle vehicle, double x, double heightPx, double z) {
    public Actor actor() {
        return new Actor(vehicle, x, heightPx, z);
    }
}
