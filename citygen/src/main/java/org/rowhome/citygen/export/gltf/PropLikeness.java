package org.rowhome.citygen.export.gltf;

import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.plan.Prop;

/** A hash that is equal for props that can share a mesh. */
final class PropLikeness {
    private static final int MIN_CLUMPS_IN_A_CROWN = 8;
    private static final int CROWN_VARIANTS = 3;
    private static final int CROWN_STEP_PX = 16;

    private PropLikeness() {}

    static long of(Prop prop, Mesh mesh) {
        Dice hash = Dice.of(0, prop.kind().ordinal()).on(mesh.bounds().minH());
        List<Face> clumps = mesh.faces().stream()
                .filter(face -> face.mapping().kind() == Face.Kind.SPRITE)
                .toList();
        if (clumps.size() >= MIN_CLUMPS_IN_A_CROWN) {
            // No two trees are alike, so a few stand for all of one size and colour.
            return hash.on(clumps.get(0).skin().paint())
                    .on(mesh.bounds().maxH() / CROWN_STEP_PX)
                    .on(Math.floorMod(prop.id(), CROWN_VARIANTS))
                    .state();
        }
        hash = hash.on(mesh.origin().x() - prop.at().x())
                .on(mesh.origin().z() - prop.at().z());
        for (Face face : mesh.faces()) {
            hash = hash.on(face.skin().hashCode());
            for (float coordinate : face.corners()) {
                hash = hash.on(Math.round(coordinate * 8));
            }
        }
        return hash.state();
    }
}
