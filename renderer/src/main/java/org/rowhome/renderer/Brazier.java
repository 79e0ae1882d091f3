package org.rowhome.renderer;

import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.sim.Actor;

/** A steel drum with a fire in it. */
enum Brazier implements Figure {
    DRUM;

    private static final int HEIGHT_PX = 17;
    private static final int RADIUS_TEXELS = 5;

    static Actor at(Spot spot) {
        return new Actor(DRUM, spot.x(), Grid.CURB_PX, spot.z());
    }

    @Override
    public void build(MeshBuilder mesh) {
        Sculpt foot = Sculpt.at(mesh, 0, 0, 0, 0);
        foot.lathe(Skin.of(Ramp.IRON).toned(1), 8, RADIUS_TEXELS, 0, RADIUS_TEXELS, HEIGHT_PX);
        for (int hoop : new int[] {4, 11}) {
            foot.lathe(Skin.of(Ramp.EARTH), 8, RADIUS_TEXELS + 0.6, hoop, RADIUS_TEXELS + 0.6, hoop + 2);
        }
        foot.frame().vent(Vent.Kind.FIRE, 0, HEIGHT_PX, 0);
    }
}
