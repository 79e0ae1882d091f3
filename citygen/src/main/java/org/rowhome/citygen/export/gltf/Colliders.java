package org.rowhome.citygen.export.gltf;

import java.util.List;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.Ramp;

/** What a walker stands on and bumps into: the ground as it is drawn, and buildings as plain prisms. */
public final class Colliders {
    /** Godot turns a node with this ending into an unseen static body. */
    private static final String NAME = "solid-colonly";

    private Colliders() {}

    public static void add(GltfFile file, Sheets sheets, Group group) {

        Skin skin = Skin.of(Ramp.CONCRETE);
        MeshBuilder prisms = new MeshBuilder(group.origin(), 0);
        Triangles triangles = new Triangles();
        FaceBaker baker = new FaceBaker(sheets, triangles, group.origin());
        for (Group.Part part : group.parts()) {
            if (part.thing() instanceof Building building) {
                prisms.floor(skin, building.footprint(), building.topPx());
                building.footprint()
                        .edges()
                        .forEach(edge -> Frame.of(prisms, edge, 0)
                                .wall(
                                        skin,
                                        0,
                                        edge.length(),
                                        building.elevation().basePx(),
                                        building.topPx()));
            } else {
                Mesh mesh = part.meshes().getFirst();
                List<Face> plain = mesh.faces().stream()
                        .filter(face -> face.mapping().kind() == Face.Kind.PATTERN)
                        .map(face -> new Face(
                                face.corners(),
                                face.normalX(),
                                face.normalH(),
                                face.normalZ(),
                                skin,
                                face.tile(),
                                face.mapping()))
                        .toList();
                baker.bake(new Mesh(mesh.origin(), mesh.level(), plain, mesh.bounds()));
            }
        }
        baker.bake(prisms.build());
        file.addToScene(file.node(NAME, file.mesh("solid", triangles), group.origin(), json -> {}));
    }
}
