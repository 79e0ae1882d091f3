package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** Fills one room: first along its walls, then in the space that is left. */
final class Furnisher {
    static final List<Ramp> ACCENTS =
            List.of(Ramp.RED, Ramp.GREEN, Ramp.TEAL, Ramp.BLUE, Ramp.YELLOW, Ramp.PLUM, Ramp.BRICK);

    private static final int STRIDE = 4;
    private static final int GANGWAY = 9;
    private static final int MAX_FREE_PIECES = 9;

    private final Outline outline;
    private final Purpose purpose;
    private final Rect area;
    private final List<Rect> clear;
    private final List<Rect> partitions;
    private final Dice dice;
    private final List<Rect> taken = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    Furnisher(Outline outline, FloorPlan.Room room, List<Rect> clear, List<Rect> partitions, Dice dice) {
        this.outline = outline;
        this.dice = dice;
        purpose = room.purpose();
        area = room.area().grown(-FloorPlan.WALL_TEXELS);
        this.clear = clear.stream().filter(room.area()::overlaps).toList();
        this.partitions = partitions.stream().filter(room.area()::overlaps).toList();
    }

    List<Piece> furnish() {
        purpose.againstWalls().forEach(this::againstWall);
        purpose.free().forEach(this::standFree);
        return pieces;
    }

    private void againstWall(Furniture kind) {
        Dice here = dice.on(pieces.size());
        Ramp accent = here.on("accent").pick(ACCENTS);
        int first = here.on("side").below(4);
        for (int turn = 0; turn < 4; turn++) {
            Piece.Side side = Piece.Side.values()[(first + turn) % 4];
            boolean across = side == Piece.Side.REAR || side == Piece.Side.FRONT;
            int places = Math.floorDiv((across ? area.width() : area.depth()) - kind.width(), STRIDE) + 1;
            for (int i = 0; i < places && kind.depth() < (across ? area.depth() : area.width()); i++) {
                int along = (i + here.on("along").below(places)) % places * STRIDE;
                int u = across ? area.u0() + along : side == Piece.Side.LEFT ? area.u0() : area.u1() - kind.depth();
                int v = !across ? area.v0() + along : side == Piece.Side.FRONT ? area.v0() : area.v1() - kind.depth();
                Piece piece = Piece.at(kind, u, v, side, accent);
                if (fits(piece.area(), 1) && hasWallBehind(piece)) {
                    add(piece);
                    return;
                }
            }
        }
    }

    private boolean hasWallBehind(Piece piece) {
        Rect at = piece.area();
        int u = piece.back() == Piece.Side.LEFT ? at.u0() : piece.back() == Piece.Side.RIGHT ? at.u1() : at.middleU();
        int v = piece.back() == Piece.Side.FRONT ? at.v0() : piece.back() == Piece.Side.REAR ? at.v1() : at.middleV();
        Rect reach = new Rect(u, v, u, v).grown(STRIDE);
        return reach.overlapsAny(partitions) || !outline.holds(reach);
    }

    private void standFree(Furniture kind) {
        int most = pieces.size()
                + (purpose.isPublic() && purpose != Purpose.LOBBY && purpose != Purpose.BAR ? MAX_FREE_PIECES : 1);
        Ramp accent = dice.on("free").pick(ACCENTS);
        int stride = Math.max(STRIDE, area.width() / 20);
        Piece centred = Piece.at(
                kind, area.middleU() - kind.width() / 2, area.middleV() - kind.depth() / 2, Piece.Side.REAR, accent);
        if (most == pieces.size() + 1 && fits(centred.area(), STRIDE)) {
            add(centred);
        }
        for (int v = area.v0() + 6; v + kind.depth() < area.v1() - 4; v += stride) {
            for (int u = area.u0() + 6; u + kind.width() < area.u1() - 4 && pieces.size() < most; u += stride) {
                Piece piece = Piece.at(kind, u, v, Piece.Side.REAR, accent);
                if (fits(piece.area(), purpose.isPublic() ? Math.max(GANGWAY, area.width() / 8) : STRIDE)) {
                    add(piece);
                }
            }
        }
    }

    private boolean fits(Rect place, int gap) {
        return !place.overlapsAny(clear) && !place.grown(gap).overlapsAny(taken) && outline.holds(place);
    }

    private void add(Piece piece) {
        pieces.add(piece);
        taken.add(piece.area());
    }
}
