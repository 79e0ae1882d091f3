package org.rowhome.sim.room;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.room.RoomFigure;
import org.rowhome.citygen.model.room.WallsFigure;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.room.Axes;
import org.rowhome.citygen.room.FloorPlan;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Piece;
import org.rowhome.citygen.room.Station;
import org.rowhome.sim.Actor;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.cut.Lowering;
import org.rowhome.sim.cut.Obstructions;
import org.rowhome.sim.cut.SightLine;
import org.rowhome.sim.walk.Footing;

/** One storey of a place, with someone on it. */
public record Visit(Indoors place, int storey) {
    /** In a larger room, only what hides the visitor's part of it is lowered. */
    private static final int CLEARED_TEXELS = 320;

    private static final int PROBE_STEP_TEXELS = 40;
    private static final double SIDE_ON = 0.3;

    public static Optional<Visit> of(Footing at) {
        Indoors place = at.indoors();
        return place == null || (place instanceof Station && at.storey() > 0)
                ? Optional.empty()
                : Optional.of(new Visit(place, at.storey()));
    }

    public int floorPx() {
        return place.storeys().floorPx(storey);
    }

    /** Of the room, or of the part near its way in if it is large. */
    public Spot middle() {
        Envelope near = place.entrance().within(CLEARED_TEXELS * 0.75);
        return Spot.nearest(near.intersection(place.outline().envelope()).centre());
    }

    /** The height to which its own building is cut. */
    public int cutPx() {
        return floorPx() + RoomFigure.NEAR_WALL_PX;
    }

    /** Adds its own building, and whatever hides the visitor or the floor near them. */
    public void findCuts(Obstructions obstructions, SightLine feet, Map<Long, Lowering> found) {
        if (place instanceof Interior interior) {
            Building building = interior.building();
            found.put(building.id(), new Lowering(building, building.bounds().maxH(), cutPx()));
            obstructions.hidingRoom(feet, found);
            for (Edge wall : building.footprint().edges()) {
                for (double along = PROBE_STEP_TEXELS / 4.0; along < wall.length() - 6; along += PROBE_STEP_TEXELS) {
                    Spot probe = wall.at(along, -8);
                    if (Math.hypot(probe.x() - feet.x(), probe.z() - feet.z()) < CLEARED_TEXELS) {
                        obstructions.hidingRoom(feet.startingAt(probe.x(), floorPx(), probe.z()), found);
                    }
                }
            }
        }
    }

    /** The cuts, with the room in place of its building's cap. */
    public Cuts open(Map<Long, Integer> heightsPx) {
        if (place instanceof Interior interior) {
            long id = interior.building().id();
            return new Cuts(heightsPx, Set.of(id), false);
        }
        return Cuts.UNDERGROUND;
    }

    public boolean isOpen(Map<Long, Integer> heightsPx) {
        return !(place instanceof Interior interior)
                || heightsPx.getOrDefault(interior.building().id(), Cuts.UNCUT) <= cutPx();
    }

    /** The room, built in the plan's own coordinates, and those who are in it. */
    List<Actor> actors(ViewAngle angle, FloorPlan plan, int frame) {
        Axes axes = place.axes();
        double towardsU = angle.towardsX() * axes.alongX() + angle.towardsZ() * axes.alongZ();
        double towardsV = angle.towardsX() * axes.alongZ() - angle.towardsZ() * axes.alongX();
        Set<Piece.Side> near = EnumSet.noneOf(Piece.Side.class);
        if (Math.abs(towardsU) > SIDE_ON) {
            near.add(towardsU > 0 ? Piece.Side.RIGHT : Piece.Side.LEFT);
        }
        if (Math.abs(towardsV) > SIDE_ON) {
            near.add(towardsV > 0 ? Piece.Side.REAR : Piece.Side.FRONT);
        }
        List<Actor> actors =
                new ArrayList<>(List.of(new Actor(new RoomFigure(place, storey, near), 0, 0, 0), walls(angle)));
        actors.addAll(Company.on(this, plan, frame));
        return actors;
    }

    Actor walls(ViewAngle angle) {
        return new Actor(new WallsFigure(place, storey, farWalls(angle)), 0, 0, 0);
    }

    /** {@code revealed} and {@code dimming} go from 0 to 1. */
    public Spotlight spotlight(double revealed, double dimming) {
        Spot entrance = place.entrance();
        double farthest = place.outline().edges().stream()
                .mapToDouble(edge -> edge.from().distance(entrance))
                .max()
                .orElse(0);
        return new Spotlight(
                place.outline(),
                floorPx(),
                floorPx() + place.storeys().stepPx(),
                entrance,
                place.floor(storey).lamps().stream()
                        .map(lamp -> place.axes().spot(lamp.x(), lamp.z()))
                        .toList(),
                revealed * (farthest + 24),
                dimming);
    }

    /** Those that show their inner face, and have none of the room behind them. */
    private List<Integer> farWalls(ViewAngle angle) {
        List<Edge> walls = place.outline().edges();
        double hides = place.storeys().stepPx() / angle.climbPxPerTexel();
        return IntStream.range(0, walls.size())
                .filter(i -> {
                    Edge wall = walls.get(i);
                    Spot behind = wall.at(wall.length() / 2, 2);
                    return wall.outX() * angle.towardsX() + wall.outZ() * angle.towardsZ() < -0.05
                            && place.outline()
                                            .distanceAlong(behind.x(), behind.z(), -angle.towardsX(), -angle.towardsZ())
                                    > hides;
                })
                .boxed()
                .toList();
    }
}
