package org.rowhome.citygen.model.building;

import java.util.Optional;
import java.util.Set;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.room.FloorModel;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Rect;
import org.rowhome.citygen.style.Ramp;

/** A cut building's inside, like a doll's house: dark wall tops round its furnished ground floor. */
public final class CapModel {
    /** How high a stub stands above the sidewalk. */
    public static final int STUB_PX = Grid.STUB_PX - Grid.CURB_PX;

    private CapModel() {}

    public static void build(MeshBuilder mesh, Building building, Dice dice) {
        if (!building.standsOnGround()) {
            return;
        }
        int topPx = Grid.CURB_PX + building.elevation().eavePx();
        Interior interior = new Interior(building, dice);
        FloorPlan plan = interior.floor(0);
        FloorModel floor = new FloorModel(mesh, interior, plan, Grid.CURB_PX, STUB_PX - 1);
        floor.floors(new Rect(0, 0, 0, 0));
        if (mesh.level() < 2) {
            floor.furnishings(Set.of());
            Optional.ofNullable(interior.storeys().stairs()).ifPresent(floor::stairsUp);
        }
        for (Edge edge : building.footprint().edges()) {
            Frame wall = Frame.of(mesh, edge, 0);
            wall.top(Skin.of(Ramp.IRON), 0, wall.length(), topPx, -FloorPlan.WALL_TEXELS, 0);
            wall.moved(0, 0, -FloorPlan.WALL_TEXELS)
                    .reversed()
                    .wall(Skin.of(plan.wallpaper()).toned(1), 0, wall.length(), Grid.CURB_PX, topPx);
        }
    }
}
