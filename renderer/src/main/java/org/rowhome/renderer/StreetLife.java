package org.rowhome.renderer;

import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.life.Life;
import org.rowhome.sim.life.Moment;

/** Asks the city's life for what a camera can see. */
public final class StreetLife {
    /** Of the roadway on a high bridge, and of an upstairs window. */
    private static final int HIGHEST_PX = 240;
    /** A car this far outside the view can still light it or shade it. */
    private static final int MARGIN_TEXELS = Light.MAX_REACH_TEXELS + Vehicle.LONGEST_TEXELS;

    private StreetLife() {}

    public static List<Actor> seenBy(Camera camera, City city, Mood mood, Cuts cuts) {
        return new Life(city)
                .actors(area(camera), moment(mood), camera.projection().level(), cuts);
    }

    /** The same actors, with their cars as the weather leaves them. */
    static List<Actor> weathered(List<Actor> actors, Conditions.Weather weather) {
        boolean snow = weather == Conditions.Weather.SNOW;
        if (!snow && weather != Conditions.Weather.RAIN) {
            return actors;
        }
        return actors.stream()
                .map(actor -> actor.figure() instanceof Vehicle car
                        ? new Actor(car.inFoulWeather(snow), actor.x(), actor.heightPx(), actor.z())
                        : actor)
                .toList();
    }

    public static Envelope area(Camera camera) {
        Envelope area = camera.projection().groundUnder(camera.canvas(), 0, HIGHEST_PX);
        area.expandBy(MARGIN_TEXELS);
        return area;
    }

    public static Moment moment(Mood mood) {
        Conditions conditions = mood.conditions();
        return new Moment(
                mood.clock(),
                conditions.time().hours(),
                conditions.weather() == Conditions.Weather.RAIN,
                conditions.weather() == Conditions.Weather.SNOW || conditions.season() == Conditions.Season.WINTER,
                conditions.animationFps());
    }
}
