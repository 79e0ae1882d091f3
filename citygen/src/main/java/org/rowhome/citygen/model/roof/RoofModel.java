package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/** Everything above a building's eaves. The facades end at {@code Elevation.eavePx}, a parapet's outer face included. */
public final class RoofModel {
    private RoofModel() {}
    /** {@code wall} is for gable ends, chimneys and steeples, and {@code trim} for their dressings. */
    public static void build(MeshBuilder mesh, Building building, Style style, Dice dice, Skin wall, Skin trim) {
        int top = Grid.CURB_PX + building.elevation().eavePx();
        mesh.floor(Skin.of(Ramp.SILVER), building.footprint(), top);
    }
}
