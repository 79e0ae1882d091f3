package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.Ramp;

/** A subway station under one of its entrances: stairs, a line of turnstiles, a platform and a track. */
public record Station(String name, Axes axes) implements Indoors {
    private static final Rect HALL = new Rect(-200, -150, 200, 34);
    public static final Rect TRACK = new Rect(HALL.u0(), HALL.v0(), HALL.u1(), HALL.v0() + 46);

    /** Its top is at the entrance, and it goes down as V shrinks. */
    public static final Rect STAIRS = new Rect(-9, -26, 9, 18);

    private static final int DEPTH_PX = 64;
    private static final int GATES_V = -58;

    public static Station under(Prop entrance) {
        double facing = Math.toRadians(entrance.facingDegrees());
        return new Station(
                Objects.requireNonNullElse(entrance.label(), "SUBWAY"),
                new Axes(entrance.at().x(), entrance.at().z(), -StrictMath.sin(facing), StrictMath.cos(facing)));
    }

    @Override
    public Shape outline() {
        return axes.shape(HALL);
    }

    /** The upper floor is the sidewalk. */
    @Override
    public Storeys storeys() {
        return new Storeys(2, Grid.CURB_PX - DEPTH_PX, DEPTH_PX, STAIRS);
    }

    @Override
    public Spot entrance() {
        return axes.spot(0, STAIRS.v0() - 8);
    }

    /** Where passengers get on and off. */
    @Override
    public Spot standingRoom() {
        return axes.spot(0, TRACK.v1() + 12);
    }

    public boolean isPastTurnstiles(double x, double z) {
        return axes.v(x, z) < GATES_V - 8;
    }

    @Override
    public FloorPlan floor(int storey) {
        List<Piece> pieces = new ArrayList<>();
        for (int u = -52; u <= 52; u += 20) {
            pieces.add(piece("turnstile", u, GATES_V - 6, Piece.Side.FRONT));
        }
        for (int u = 70; u < HALL.u1(); u += 56) {
            for (int side : new int[] {-1, 1}) {
                pieces.add(piece("girder", side * u - 2, TRACK.v1() + 12, Piece.Side.REAR));
                pieces.add(piece(u < 100 ? "tickets" : "bench", side * (u - 20) - 12, HALL.v1() - 12, Piece.Side.REAR));
            }
        }
        pieces.add(piece("bench", -140, GATES_V - 10, Piece.Side.REAR));
        pieces.add(piece("bench", 100, GATES_V - 10, Piece.Side.REAR));
        pieces.add(piece("bin", -108, GATES_V - 9, Piece.Side.REAR));
        pieces.add(piece("bin", 134, GATES_V - 9, Piece.Side.REAR));
        Piece kiosk = piece("kiosk", -110, GATES_V + 4, Piece.Side.FRONT);
        pieces.add(kiosk);
        Dice dice = Dice.of(entrance().x(), entrance().z());
        List<Occupant> people = pieces.stream()
                .flatMap(piece -> piece.kind().seats().stream()
                        .filter(seat -> piece.equals(kiosk)
                                || dice.on(piece.area().u0()).on(seat.along()).chance(0.4))
                        .map(seat -> Occupant.at(piece, seat)))
                .toList();
        return new FloorPlan(
                List.of(
                        new FloorPlan.Room(
                                new Rect(HALL.u0(), GATES_V, HALL.u1(), HALL.v1()), Purpose.TICKET_HALL, Ramp.TEAL),
                        new FloorPlan.Room(
                                new Rect(HALL.u0(), TRACK.v1(), HALL.u1(), GATES_V), Purpose.PLATFORM, Ramp.TEAL)),
                List.of(
                        new Rect(HALL.u0() + 3, GATES_V, -52, GATES_V + 2),
                        new Rect(52, GATES_V, HALL.u1() - 3, GATES_V + 2)),
                pieces,
                people,
                Ramp.WHITE,
                null);
    }

    private static Piece piece(String name, int u, int v, Piece.Side back) {
        return Piece.at(Furniture.named(name), u, v, back, Ramp.TEAL);
    }
}
