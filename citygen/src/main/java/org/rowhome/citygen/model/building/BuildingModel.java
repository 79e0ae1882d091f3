package org.rowhome.citygen.model.building;

import java.util.List;
import org.rowhome.citygen.art.stamp.FarWindows;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.roof.RoofModel;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;

/** A building: a facade on every wall, under a roof. */
public final class BuildingModel {
    /** At a lower density than this, a window is under a pixel. */
    private static final int LAST_LEVEL_WITH_WINDOWS = 4;

    private static final int FEWEST_FAR_ROWS_PX = 9;

    private BuildingModel() {}

    public static void build(MeshBuilder mesh, Building building, Finishes finishes) {
        List<WallPlan> walls = WallPlan.all(building, finishes);
        for (WallPlan wall : walls) {
            Frame frame = Frame.of(mesh, wall.edge(), Grid.CURB_PX);
            if (mesh.level() > LAST_LEVEL_WITH_WINDOWS) {
                farWall(frame, wall);
            } else {
                wall(frame, new Fenestration(wall), walls);
            }
        }
        RoofModel.build(mesh, building, finishes.style(), finishes.dice(), finishes::facing, finishes.trim());
    }

    private static void wall(Frame frame, Fenestration openings, List<WallPlan> all) {
        WallPlan wall = openings.wall();
        new Facade(frame, openings, wall, Mouldings.of(frame, wall, all)).build();
        new Windows(frame, openings, wall).build();
        if (frame.mesh().level() > 3) {
            return;
        }
        Door door = wall.houseDoor();
        if (door != null) {
            new Entrance(frame, openings, wall, door).build();
        }
        for (Shop shop : openings.shopfronts()) {
            new Shopfront(frame, wall, shop, openings.shopReturn() == null).build();
        }
        new Trimmings(frame, openings, wall).build();
        if (frame.mesh().level() < 3) {
            openings.outcrops().forEach(outcrop -> outcrop(frame, openings, outcrop));
            if (!wall.isDressed()) {
                new Scars(frame, openings, wall).build();
            }
            if (Post.standsAtStartOf(wall)) {
                post(frame, wall);
            }
        }
    }

    /** One face, whose pattern stands for its windows if it is tall enough for a few rows. */
    private static void farWall(Frame frame, WallPlan wall) {
        Elevation elevation = wall.elevation();
        boolean glazed = elevation.eavePx() >> frame.mesh().level() >= FEWEST_FAR_ROWS_PX
                && (wall.isDressed() || wall.facing() == Wall.BACK);
        Skin skin = glazed ? wall.skin().with(new FarWindows(wall.glazing().fillsBay())) : wall.skin();
        if (glazed) {
            Relief.tiled(frame, skin, 0, frame.length(), elevation.basePx(), elevation.eavePx());
        } else {
            frame.wall(skin, 0, frame.length(), elevation.basePx(), elevation.eavePx());
        }
    }

    private static void outcrop(Frame frame, Fenestration openings, Outcrop outcrop) {
        Shelters shelters = new Shelters(frame, openings, openings.wall(), outcrop);
        switch (outcrop.kind()) {
            case AWNING -> shelters.awning();
            case MARQUEE -> shelters.marquee();
            case PORCH_ROOF -> shelters.porch();
            case PORTICO -> shelters.portico();
            case BAY_WINDOW -> new BayWindow(frame, openings.wall(), outcrop).build();
            case BALCONIES, FIRE_ESCAPE -> new Galleries(frame, openings.wall(), outcrop).build();
        }
    }

    private static void post(Frame frame, WallPlan wall) {
        double near = Post.INSET_TEXELS - Post.RADIUS_TEXELS;
        double far = Post.INSET_TEXELS + Post.RADIUS_TEXELS;
        frame.box(
                wall.finishes().trim().toned(-1),
                near,
                far,
                -Grid.CURB_PX,
                wall.building().elevation().basePx(),
                -far,
                -near);
    }
}
