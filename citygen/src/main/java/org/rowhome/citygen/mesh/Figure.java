package org.rowhome.citygen.mesh;

import java.util.List;
import org.rowhome.citygen.geo.Spot;

/**
 * A model that can stand anywhere: a person in one pose, a car at one heading. It is built round the plan's origin.
 * Equal figures share one mesh, so make one a record with few possible values.
 */
public interface Figure {
    void build(MeshBuilder mesh);

    /** {@code level} is how many times the density is halved. */
    default Mesh mesh(int level) {
        MeshBuilder mesh = new MeshBuilder(new Spot(0, 0), level);
        build(mesh);
        return mesh.build();
    }

    /** What it shines after dark, such as headlights, round the same origin. */
    default List<Light> lights() {
        return List.of();
    }
}
