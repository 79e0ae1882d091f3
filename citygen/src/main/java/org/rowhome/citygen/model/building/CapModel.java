package org.rowhome.citygen.model.building;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.style.Ramp;

/** A cut building's inside, like a doll's house: dark wall tops, plaster and floorboards. */
public final class CapModel {
    private CapModel() {}

    public static void build(MeshBuilder mesh, Building building, Dice dice) {
        Skin floor = Skin.of(Ramp.WOOD)
                .with(Courses.BOARDS)
                .toned(dice.on("floor").between(-1, 0))
                .onLayer(12);
        Rim.build(
                mesh,
                building.footprint(),
                Grid.CURB_PX,
                building.topPx(),
                new Rim.Skins(floor, Skin.of(Ramp.STUCCO), Skin.of(Ramp.IRON)));
    }
}
