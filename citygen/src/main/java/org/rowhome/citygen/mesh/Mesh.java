package org.rowhome.citygen.mesh;

import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;

/**
 * The faces of one thing.
 *
 * @param origin what the faces' X and Z are measured from
 * @param level of detail: the density is 16 halved this many times
 * @param bounds of the faces, in the plan
 */
public record Mesh(Spot origin, int level, List<Face> faces, Box bounds, List<Vent> vents) {
    public Mesh(Spot origin, int level, List<Face> faces, Box bounds) {
        this(origin, level, faces, bounds, List.of());
    }
}
