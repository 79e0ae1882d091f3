package org.rowhome.citygen.model.ground;

import org.rowhome.citygen.art.pattern.Flecks;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.Ramp;

/** The carriageway and its paint. */
public final class RoadModel {
    private static final int MIN_PAINTED_TEXELS = Grid.texels(6.5);
    private static final int CLEAR_OF_JUNCTION_TEXELS = Grid.texels(10);
    private static final int DASH_TEXELS = 40;

    private RoadModel() {}

    public static void surface(MeshBuilder mesh, Carriageway carriageway) {
        mesh.floor(Skin.of(Ramp.ASPHALT).with(Flecks.ASPHALT).onLayer(1), carriageway.shape(), 0);
    }

    public static void paint(MeshBuilder mesh, Street street) {
        if (mesh.level() > 1 || street.widthTexels() < MIN_PAINTED_TEXELS) {
            return;
        }
        Skin paint =
                Skin.of(street.oneWay() ? Ramp.WHITE : Ramp.YELLOW).toned(-1).onLayer(2);
        for (Edge edge : street.centre().edges()) {
            Frame line = Frame.of(mesh, edge, 0);
            for (int u = CLEAR_OF_JUNCTION_TEXELS;
                    u + DASH_TEXELS < line.length() - CLEAR_OF_JUNCTION_TEXELS;
                    u += 3 * DASH_TEXELS) {
                line.top(paint, u, u + DASH_TEXELS, 0, -1, 1);
            }
        }
    }
}
