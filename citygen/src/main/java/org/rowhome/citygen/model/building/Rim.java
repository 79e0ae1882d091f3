package org.rowhome.citygen.model.building;

import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;

/** The inside of a ring of walls that is open above: their tops, their inner faces and the floor between them. */
final class Rim {
    private static final int THICKNESS_TEXELS = 3;

    record Skins(Skin floor, Skin inner, Skin top) {}

    private Rim() {}

    static void build(MeshBuilder mesh, Shape outline, int floorPx, int topPx, Skins skins) {
        mesh.floor(skins.floor(), outline, floorPx);
        for (Edge edge : outline.edges()) {
            Frame wall = Frame.of(mesh, edge, 0);
            wall.top(skins.top(), 0, wall.length(), topPx, -THICKNESS_TEXELS, 0);
            wall.moved(0, 0, -THICKNESS_TEXELS).reversed().wall(skins.inner(), 0, wall.length(), floorPx, topPx);
        }
    }
}
