package org.rowhome.renderer;

import java.util.List;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Subject;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Obstructions;

/** Everything that a frame needs, worked out without OpenGL. */
public record Staging(City city, Camera camera, Cuts cuts, Sun sun, List<Actor> actors) {
    public static Staging of(City city, Shot shot) {
        Spot subject = Subject.near(city, Gazetteer.find(city, shot.at()), shot.angle());
        Cuts cuts = shot.cutsAway() ? Obstructions.of(city, subject, shot.angle()) : Cuts.NONE;
        return new Staging(city, Camera.of(shot, subject), cuts, Sun.AFTERNOON, List.of());
    }
}
