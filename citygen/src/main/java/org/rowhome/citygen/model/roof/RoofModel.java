package org.rowhome.citygen.model.roof;

import java.util.Optional;
import java.util.function.Function;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.plan.Wing;
import org.rowhome.citygen.style.Style;

/** Everything above a building's eaves. The facades end at {@code Elevation.eavePx}, a parapet's outer face included. */
public final class RoofModel {
    private RoofModel() {}
    /** {@code walls} is for gable ends, chimneys and steeples, and {@code trim} for their dressings. */
    public static void build(
            MeshBuilder mesh, Building building, Style style, Dice dice, Function<Wall, Skin> walls, Skin trim) {
        Roofer roofer = new Roofer(mesh, building, style, dice.on("roof"), walls, trim);
        Optional<Wing> wing = building.wing();
        Shape main = wing.map(Wing::mainBlock).orElse(building.footprint());
        wing.ifPresent(back -> FlatRoof.behindParapet(roofer.behind(), back.outline(), building.rearElevation()));
        switch (building.roof().shape()) {
            case FLAT -> FlatRoof.behindParapet(roofer, main, building.elevation());
            case SKILLION -> Skillion.build(roofer);
            case ONION -> Cupola.build(roofer);
            case DOME, CONE -> {
                if (building.walls().size() > 5 && Section.isConvex(building.footprint())) {
                    PitchedRoof.build(roofer, main);
                } else {
                    Cupola.build(roofer);
                }
            }
            default -> PitchedRoof.build(roofer, main);
        }
        Door door = building.door();
        if (building.look().steeplePx() > 0 && door != null) {
            Steeple.build(roofer, door);
        }
    }
}
