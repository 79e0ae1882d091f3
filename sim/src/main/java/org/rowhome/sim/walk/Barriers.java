package org.rowhome.sim.walk;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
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

    private Barriers() {}

    static List<Barrier> outdoors(Block block, Envelope area) {
        List<Barrier> found = new ArrayList<>();
        for (Building building : block.buildings()) {
            if (building.standsOnGround() && building.footprint().envelope().intersects(area)) {
                walls(building.footprint(), Interior.doors(building), OUTSIDE_WALL_TEXELS, found);
            }
        }
        for (Strip strip : block.strips()) {
            if (strip.kind().heightPx() > 0 && strip.line().envelope().intersects(area)) {
                strip.line()
                        .edges()
                        .forEach(edge -> found.add(
                                Barrier.of(edge.from(), edge.to(), Barrier.BODY_TEXELS + strip.widthTexels() / 2.0)));
            }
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
        Door door = storey == 0 && place instanceof Interior interior ? interior.door() : null;
        walls(
                place.outline(),
                door == null ? List.of() : List.of(door),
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

    private static void banisters(Axes axes, Rect stairs, List<Barrier> found) {
        found.add(Barrier.of(axes, stairs.u0(), stairs.v0(), stairs.u0(), stairs.v1(), BANISTER_TEXELS));
        found.add(Barrier.of(axes, stairs.u1(), stairs.v0(), stairs.u1(), stairs.v1(), BANISTER_TEXELS));
    }

    private static void walls(Shape outline, List<Door> doors, double clearance, List<Barrier> found) {
        List<Edge> edges = outline.edges();
        for (int i = 0; i < edges.size(); i++) {
            Edge edge = edges.get(i);
            Spot from = edge.from();
            for (Door door : doors) {
                if (door.wall() == i) {
                    found.add(Barrier.of(
                            from, edge.at(Math.max(0, door.centreTexels() - HALF_DOOR_TEXELS), 0), clearance));
                    from = edge.at(Math.min(edge.length(), door.centreTexels() + HALF_DOOR_TEXELS), 0);
                }
            }
            found.add(Barrier.of(from, edge.to(), clearance));
        }
    }
}
