package org.rowhome.renderer.scene;

import java.util.List;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;

/** Makes one mesh of things that are near each other. Thread-safe. */
public interface Modeller {
    Modeller STANDARD = (city, things, level) -> new Models(city).merged(things, level);

    Mesh mesh(City city, List<Thing> things, int level);
}
