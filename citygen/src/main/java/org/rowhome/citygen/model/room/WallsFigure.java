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
import org.rowhome.citygen.room.Purpose;
import org.rowhome.citygen.room.Station;
import org.rowhome.citygen.style.Ramp;

/** A storey's walls, in the plan's own coordinates: the far ones to the ceiling, and the rest low. */
public record WallsFigure(Indoors place, int storey, List<Integer> farWalls) implements Figure {
    private static final int THICK = FloorPlan.WALL_TEXELS;
    private static final int WAINSCOT_PX = 14;
    private static final int BAY_TEXELS = 36;
    private static final List<Ramp> COLOURS = List.of(Ramp.RED, Ramp.TEAL, Ramp.YELLOW, Ramp.BLUE);
    private static final int SIGN_BAY_TEXELS = 100;

    @Override
    public void build(MeshBuilder mesh) {
        FloorPlan plan = place.floor(storey);
        List<Edge> edges = place.outline().edges();
        boolean station = place instanceof Station;
        Skin paper = Decor.paper(plan);
        for (int i = 0; i < edges.size(); i++) {
            Frame outer = Frame.of(mesh, edges.get(i), place.storeys().floorPx(storey));
            Frame inner = outer.moved(0, 0, -THICK).reversed();
            boolean far = farWalls.contains(i);
            int top = far ? place.storeys().stepPx() - 4 : station ? -8 : RoomFigure.NEAR_WALL_PX;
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
        double door = doorU(inner, wall);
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
                        40);
                inner.stamp(
                        Skin.of(Dice.of(wall, bay).pick(COLOURS))
                                .with(Hanging.POSTER)
                                .onLayer(2),
                        u + 30,
                        18);
            } else if (place instanceof Interior interior && Math.abs(u - door) > 24) {
                hang(interior, inner, wall, bay, u);
            }
        }
        if (door > 0) {
            inner.stamp(Skin.of(Ramp.WOOD).with(Hanging.DOOR).onLayer(3), (int) door, 0);
        }
    }

    /** An outside wall is mostly windows. */
    private void hang(Interior interior, Frame inner, int wall, int bay, int u) {
        Dice dice = Dice.of(interior.building().id(), storey);
        double[] before = inner.toPlan(u, 0, 12);
        Purpose purpose = place.floor(storey)
                .purposeAt(place.axes().u(before[0], before[2]), place.axes().v(before[0], before[2]));
        Skin curtains = Skin.of(dice.pick(COLOURS)).onLayer(2);
        if (storey == 0
                && interior.building().shops().stream().anyMatch(shop -> shop.covers(wall, (int) inner.length() - u))) {
            inner.stamp(curtains.with(Hanging.SHOP_WINDOW), u, 12);
        } else if (interior.building().walls().get(wall) != Wall.PARTY && bay % 3 != 2) {
            inner.stamp(curtains.with(Hanging.WINDOW), u, 16);
        } else {
            List<Hanging> choice = Decor.hangings(purpose);
            inner.stamp(
                    Skin.of(dice.on(bay).pick(COLOURS))
                            .onLayer(2)
                            .with(choice.get((bay + dice.on(wall).below(choice.size())) % choice.size())),
                    u,
                    28);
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
