package org.rowhome.citygen.model.room;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.prop.Plate;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.style.Ramp;

/** A storey's walls, in the plan's own coordinates: the far ones to the ceiling, and the rest low. */
public record WallsFigure(Indoors place, int storey, List<Integer> farWalls) implements Figure {
    private static final int THICK = FloorPlan.WALL_TEXELS;
    private static final int WAINSCOT_PX = 14;
    private static final int BAY_TEXELS = 44;
    private static final int SIGN_BAY_TEXELS = 100;

    @Override
    public void build(MeshBuilder mesh) {
        FloorPlan plan = place.floor(storey);
        List<Edge> edges = place.outline().edges();
        boolean station = place instanceof Station;
        Skin paper = station
                ? Skin.of(Ramp.WHITE).toned(1).with(new Courses(8, 4, 4, 100, false))
                : Skin.of(plan.wallpaper()).toned(1);
        for (int i = 0; i < edges.size(); i++) {
            Frame outer = Frame.of(mesh, edges.get(i), place.storeys().floorPx(storey));
            Frame inner = outer.moved(0, 0, -THICK).reversed();
            boolean far = farWalls.contains(i);
            int top = far ? place.storeys().stepPx() - 4 : RoomFigure.NEAR_WALL_PX;
            int foot = station ? -18 : 0;
            inner.wall(paper, 0, inner.length(), foot, top);
            outer.top(Skin.of(Ramp.IRON).onLayer(1), 0, outer.length(), top, -THICK, 0);
            if (station) {
                outer.wall(Skin.of(Ramp.EARTH).toned(-1), 0, outer.length(), foot, top);
            }
            if (far) {
                Skin cut = Skin.of(Ramp.IRON);
                outer.face(cut, 0, 0, -THICK, 0, 0, 0, 0, top, 0, 0, top, -THICK);
                inner.face(cut, 0, 0, -THICK, 0, 0, 0, 0, top, 0, 0, top, -THICK);
                inner.wall(
                        Skin.of(station ? Ramp.TEAL : Ramp.WOOD)
                                .with(new Courses(8, 48, 0, 100, false))
                                .onLayer(1),
                        THICK,
                        inner.length() - THICK,
                        0,
                        WAINSCOT_PX);
                inner.wall(
                        Skin.of(station ? Ramp.TEAL : Ramp.WHITE).toned(1).onLayer(1),
                        THICK,
                        inner.length() - THICK,
                        top - 4,
                        top - 1);
                decorate(inner, i);
            }
        }
        if (storey == 0 && place instanceof Interior interior) {
            doormat(mesh, interior);
        }
    }

    private void decorate(Frame inner, int wall) {
        Bays bays = Bays.fit((int) inner.length(), place instanceof Station ? SIGN_BAY_TEXELS : BAY_TEXELS);
        for (int bay = 0; bay < bays.count() && inner.length() > 30; bay++) {
            int u = bays.centre(bay);
            if (place instanceof Station station) {
                inner.stamp(
                        Skin.of(Ramp.BLUE)
                                .toned(1)
                                .with(new Plate(station.name(), 0))
                                .slot(1, Ramp.WHITE.ordinal())
                                .onLayer(2),
                        u,
                        32);
            } else if (place instanceof Interior interior) {
                Dice dice =
                        Dice.of(interior.building().id(), wall * 1000L + bay).on(storey);
                boolean window = interior.building().walls().get(wall) != Wall.PARTY;
                Skin skin = Skin.of(dice.pick(List.of(Ramp.RED, Ramp.TEAL, Ramp.YELLOW, Ramp.BLUE)))
                        .onLayer(2);
                if (Math.abs(u - doorU(inner, wall)) > 22) {
                    inner.stamp(
                            skin.with(
                                    window ? Hanging.WINDOW : dice.chance(0.5) ? Hanging.LANDSCAPE : Hanging.PORTRAIT),
                            u,
                            window ? 18 : 27);
                }
            }
        }
        double door = doorU(inner, wall);
        if (door > 0) {
            inner.stamp(Skin.of(Ramp.WOOD).with(Hanging.DOOR).onLayer(3), (int) door, 0);
        }
    }

    /** Far off the wall if the street door is not in it. */
    private double doorU(Frame inner, int wall) {
        Door door = storey == 0 && place instanceof Interior interior ? interior.door() : null;
        return door != null && door.wall() == wall ? inner.length() - door.centreTexels() : -BAY_TEXELS;
    }

    /** Shows the way out where the door's wall is cut low. */
    private void doormat(MeshBuilder mesh, Interior interior) {
        Door door = interior.door();
        if (door != null) {
            Frame.of(
                            mesh,
                            place.outline().edges().get(door.wall()),
                            place.storeys().lowestPx())
                    .top(
                            Skin.of(Ramp.RED).onLayer(15),
                            door.centreTexels() - 8,
                            door.centreTexels() + 8,
                            0,
                            -16,
                            -THICK);
        }
    }
}
