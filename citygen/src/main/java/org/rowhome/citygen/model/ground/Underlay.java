package org.rowhome.citygen.model.ground;

import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;

/**
 * A strip just below a piece of ground and just beyond its edge. Rounding to texels leaves hairlines between neighbours along
 * a slanting edge, through which the sky would show.
 */
final class Underlay {
    private static final int LAST_LEVEL = 2;
    private static final double REACH_TEXELS = 1.5;
    private static final double BELOW_PX = 0.5;

    private Underlay() {}

    static void round(MeshBuilder mesh, Skin skin, Shape shape, double heightPx) {
        shape.rings().getFirst().edges().forEach(edge -> along(mesh, skin, edge, heightPx));
    }

    static void along(MeshBuilder mesh, Skin skin, Edge edge, double heightPx) {
        if (mesh.level() <= LAST_LEVEL
                && edge.from().x() != edge.to().x()
                && edge.from().z() != edge.to().z()) {
            Frame.of(mesh, edge, heightPx - BELOW_PX)
                    .top(
                            skin.onLayer(Layer.GROUND),
                            -REACH_TEXELS,
                            edge.length() + REACH_TEXELS,
                            0,
                            -REACH_TEXELS,
                            REACH_TEXELS);
        }
    }
}
