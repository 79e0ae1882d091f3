package org.rowhome.citygen.room;

import org.rowhome.citygen.geo.Spot;

/**
 * Someone in a room.
 *
 * @param area the floor that they take up
 * @param seatPx how high their seat is; 0 if they stand
 * @param facingDegrees in the floor's own terms: 0 along U, and 90 along V
 */
public record Occupant(Rect area, int seatPx, int facingDegrees) {
    private static final int HALF_TEXELS = 2;

    static Occupant at(Piece piece, Furniture.Seat seat) {
        Spot at = piece.spot(seat.along(), seat.out());
        int out = switch (piece.back()) {
            case LEFT -> 0;
            case FRONT -> 90;
            case RIGHT -> 180;
            case REAR -> 270;
        };
        return new Occupant(
                new Rect(at.x(), at.z(), at.x(), at.z()).grown(HALF_TEXELS), seat.heightPx(), out + seat.turnDegrees());
    }
}
