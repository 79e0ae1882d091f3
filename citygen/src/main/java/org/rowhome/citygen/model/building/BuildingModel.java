package org.rowhome.citygen.model.building;

import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.model.roof.RoofModel;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;

/** A building: a facade on every wall, under a roof. */
public final class BuildingModel {
    private BuildingModel() {}

    public static void build(MeshBuilder mesh, Building building, Finishes finishes) {
        List<Edge> edges = building.footprint().edges();
        for (int i = 0; i < edges.size(); i++) {
            Door door = building.door();
            new Facade(Frame.of(mesh, edges.get(i), Grid.CURB_PX), building, finishes)
                    .build(building.walls().get(i), door != null && door.wall() == i ? door : null);
        }
        RoofModel.build(mesh, building, finishes.style(), finishes.dice(), finishes.wall(), finishes.trim());
    }
}
