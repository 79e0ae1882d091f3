package org.rowhome.sim.walk;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.model.building.Post;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Rect;
import org.rowhome.citygen.room.Station;

/** What gets in a body's way, outdoors and in. */
final class Barriers {
    static final int HALF_DOOR_TEXELS = 11;

    private static final double OUTSIDE_WALL_TEXELS = 5;
    private static final double BANISTER_TEXELS = 2;
    private static final double SAME_WALL_TEXELS = 6;
    private static final double SAME_WAY = 0.9;

    private Barriers() {}

    /** A door opens through any wall that it is in, since mapped ones can overlap. */
    static List<Barrier> outdoors(Block block, Fixtures fixtures, Envelope area, List<Interior> doors) {
        List<Barrier> found = new ArrayList<>();
        for (Building building : block.buildings()) {
            if (building.standsOnGround() && building.footprint().envelope().intersects(area)) {
                walls(building.footprint(), doors, OUTSIDE_WALL_TEXELS, found);
            }
        }
        for (Interior interior : doors) {
            Door door = interior.door();
            if (door != null && door.porch() && block.buildings().contains(interior.building())) {
                railings(interior, door, found);
            }
        }
        for (Strip strip : fixtures.fences()) {
            if (strip.line().envelope().intersects(area)) {
                strip.line()
                        .edges()
                        .forEach(edge -> found.add(
                                Barrier.of(edge.from(), edge.to(), Barrier.BODY_TEXELS + strip.widthTexels() / 2.0)));
            }
        }
        for (Post post : fixtures.posts()) {
            found.add(Barrier.of(post.at(), post.at(), Barrier.BODY_TEXELS + post.radiusTexels()));
        }
        for (Prop prop : block.props()) {
            if (prop.kind() == Prop.Kind.SUBWAY_ENTRANCE) {
                Axes axes = Station.under(prop).axes();
                banisters(axes, Station.STAIRS, found);
                found.add(Barrier.of(
                        axes,
                        Station.STAIRS.u0(),
                        Station.STAIRS.v0(),
                        Station.STAIRS.u1(),
                        Station.STAIRS.v0(),
                        BANISTER_TEXELS));
            } else {
                found.add(Barrier.of(
                        prop.at(), prop.at(), Barrier.BODY_TEXELS + prop.kind().solidTexels()));
            }
        }
        return found;
    }

    static List<Barrier> indoors(Indoors place, int storey) {
        List<Barrier> found = new ArrayList<>();
        walls(
                place.outline(),
                storey == 0 && place instanceof Interior interior ? List.of(interior) : List.of(),
                Barrier.BODY_TEXELS + FloorPlan.WALL_TEXELS - 0.5,
                found);
        Rect stairs = place.storeys().stairs();
        if (stairs != null) {
            banisters(place.axes(), stairs, found);
        }
        if (place instanceof Station) {
            found.addAll(Barrier.round(place.axes(), Station.TRACK, Barrier.BODY_TEXELS));
        }
        if (storey == 0 || place instanceof Interior) {
            place.floor(storey)
                    .solids()
                    .forEach(solid -> found.addAll(Barrier.round(place.axes(), solid, Barrier.BODY_TEXELS)));
        }
        return found;
    }

    private static void railings(Interior house, Door door, List<Barrier> found) {
        double length = house.outline().edges().get(door.wall()).length();
        int front = Door.PORCH_STEPS_TEXELS - door.stoopTexels();
        for (int side = -1; side <= 1; side += 2) {
            double end = side < 0 ? 0 : length;
            found.add(Barrier.of(house.axes(), end, 0, end, front, Barrier.BODY_TEXELS));
            found.add(Barrier.of(
                    house.axes(),
                    end,
                    front,
                    door.centreTexels() + side * Door.STOOP_WIDTH_TEXELS / 2.0,
                    front,
                    Barrier.BODY_TEXELS));
        }
    }

    private static void banisters(Axes axes, Rect stairs, List<Barrier> found) {
        found.add(Barrier.of(axes, stairs.u0(), stairs.v0(), stairs.u0(), stairs.v1(), BANISTER_TEXELS));
        found.add(Barrier.of(axes, stairs.u1(), stairs.v0(), stairs.u1(), stairs.v1(), BANISTER_TEXELS));
    }

    private static void walls(Shape outline, List<Interior> doors, double clearance, List<Barrier> found) {
        outline.edges().forEach(edge -> withGaps(edge, doors, clearance, found));
    }

    private static void withGaps(Edge edge, List<Interior> doors, double clearance, List<Barrier> found) {
        Axes wall = Axes.of(edge);
        double[] gaps = doors.stream()
                .filter(door -> wall.alongX() * door.axes().alongX()
                                + wall.alongZ() * door.axes().alongZ()
                        > SAME_WAY)
                .map(Interior::threshold)
                .filter(at -> Math.abs(wall.v(at.x(), at.z())) <= SAME_WALL_TEXELS)
                .mapToDouble(at -> wall.u(at.x(), at.z()))
                .filter(u -> u > -HALF_DOOR_TEXELS && u < edge.length() + HALF_DOOR_TEXELS)
                .sorted()
                .toArray();
        double from = 0;
        for (double gap : gaps) {
            if (gap - HALF_DOOR_TEXELS >= from) {
                found.add(Barrier.of(wall, from, 0, gap - HALF_DOOR_TEXELS, 0, clearance));
            }
            from = gap + HALF_DOOR_TEXELS;
        }
        if (from <= edge.length()) {
            found.add(Barrier.of(wall, from, 0, edge.length(), 0, clearance));
        }
    }
}
