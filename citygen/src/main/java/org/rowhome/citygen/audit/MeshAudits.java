package org.rowhome.citygen.audit;

import java.util.List;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Thing;

/** What must hold for a thing's faces. */
final class MeshAudits {
    private static final List<Integer> LEVELS = List.of(0, 2);
    private static final double MIN_DOUBLE_AREA = 1e-4;

    /** For the float rounding of a corner. */
    private static final double SLACK = 0.05;

    /** Tiles are rounded to whole canvas pixels, and culling allows for that. */
    private static final int ROUNDING_PX = 4;

    private MeshAudits() {}

    /** A level face at a fraction of a pixel would have an edge that is out of step with its neighbours'. */
    static Stream<Fault> heights(Building building, Mesh mesh) {
        if (building.heightPx() <= 0) {
            return Stream.of(Fault.in(building, "has no height"));
        }
        return mesh.faces().stream()
                .filter(face -> face.mapping().kind() != Face.Kind.SPRITE && face.normalH() == 1)
                .map(face -> face.corners()[1])
                .filter(height -> Math.abs(height - Math.rint(height)) > SLACK)
                .limit(1)
                .map(height -> Fault.in(building, "has a level face at " + height + " px"));
    }

    static Stream<Fault> faces(Thing thing, Models models) {
        return LEVELS.stream()
                .flatMap(level -> faces(thing, models.mesh(thing, level)))
                .limit(1);
    }

    static Stream<Fault> faces(Thing thing, Mesh mesh) {
        int rounding = ROUNDING_PX << mesh.level();
        Box declared = thing.bounds().widened(rounding);
        Box allowed = declared.moved(0, rounding, 0).union(declared.moved(0, -rounding, 0));
        Box bounds = mesh.bounds();
        if (!mesh.faces().isEmpty() && !allowed.union(bounds).equals(allowed)) {
            return Stream.of(
                    Fault.in(thing, "reaches to " + bounds + " at level " + mesh.level() + ", out of " + allowed));
        }
        List<Face> flat = mesh.faces().stream()
                .filter(face -> face.mapping().kind() != Face.Kind.SPRITE)
                .toList();
        if (flat.stream().anyMatch(face -> !(doubleArea(face, 1) + doubleArea(face, 2) > MIN_DOUBLE_AREA))) {
            return Stream.of(Fault.in(thing, "has a face with no area, or one wound against its normal"));
        }
        if (flat.stream().anyMatch(face -> Math.min(doubleArea(face, 1), doubleArea(face, 2)) < -1)) {
            return Stream.of(Fault.in(thing, "has a face that folds over"));
        }
        // The camera and the sun are always above, so nothing is built to be seen from straight below.
        return flat.stream().anyMatch(face -> face.normalH() < -0.99)
                ? Stream.of(Fault.in(thing, "has a level face that is upside down"))
                : Stream.empty();
    }

    /** Of the triangle from the first corner to {@code corner} and the next; negative if it faces away from the normal. */
    private static double doubleArea(Face face, int corner) {
        float[] at = face.corners();
        double[] normal = {face.normalX(), face.normalH(), face.normalZ()};
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            int other = (axis + 2) % 3;
            sum += normal[axis]
                    * ((double) (at[corner * 3 + next] - at[next]) * (at[corner * 3 + 3 + other] - at[other])
                            - (double) (at[corner * 3 + other] - at[other]) * (at[corner * 3 + 3 + next] - at[next]));
        }
        return sum;
    }
}
