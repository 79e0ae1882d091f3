package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.Ramp;

/** Fills a storey: first along each room's walls, then in the space that is left, and last with people. */
final class Furnisher {
    static final List<Ramp> ACCENTS =
            List.of(Ramp.RED, Ramp.GREEN, Ramp.TEAL, Ramp.BLUE, Ramp.YELLOW, Ramp.PLUM, Ramp.BRICK);

    private static final int STRIDE = 4;
    private static final int GANGWAY = 10;
    /** A piece in a row may reach this far into the next room. */
    private static final int OVERHANG = 28;

    private static final int USUAL_ROOM_TEXELS = 100;

    private final Outline outline;
    private final FloorPlan.Room room;
    private final Rect area;
    private final List<Rect> clear;
    private final List<Rect> partitions;
    private final Dice dice;
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Rect> taken = new ArrayList<>();

    Furnisher(Outline outline, FloorPlan.Room room, List<Rect> clear, List<Rect> partitions, Dice dice) {
        Rect reach = room.area().grown(OVERHANG);
        this.outline = outline.within(reach);
        this.room = room;
        this.dice = dice;
        area = room.area().grown(-FloorPlan.WALL_TEXELS);
        this.clear = clear.stream().filter(reach::overlaps).toList();
        this.partitions = partitions.stream().filter(reach::overlaps).toList();
    }

    /** Adds to the storey's pieces. */
    void lineWalls(List<Piece> storey) {
        for (Piece.Side side : Piece.Side.values()) {
            if (hasWall(side)) {
                room.purpose().againstWalls().forEach(this::againstWall);
                break;
            }
        }
        storey.addAll(pieces);
    }

    /** Once all rooms' walls are lined. In a public room, rows start from the aisle and so run on into the next. */
    void fill(List<Piece> storey, Rect aisle) {
        Rect reach = room.area().grown(OVERHANG + GANGWAY);
        taken.clear();
        for (Piece piece : storey) {
            if (reach.overlaps(piece.area())) {
                taken.add(piece.area());
            }
        }
        int before = pieces.size();
        List<Furniture> kinds = room.purpose().free();
        if (room.purpose().isPublic()) {
            inRows(kinds, aisle);
        } else {
            kinds.forEach(this::nearMiddle);
        }
        storey.addAll(pieces.subList(before, pieces.size()));
    }

    /** Nobody stands in a gangway that must stay clear, or inside other furniture. */
    List<Occupant> people() {
        List<Occupant> people = new ArrayList<>();
        for (Piece piece : pieces) {
            for (Furniture.Seat seat : piece.kind().seats()) {
                Occupant person = Occupant.at(piece, seat);
                Rect at = person.area();
                if (dice.on(at.u0()).on(at.v0()).chance(room.purpose().bustle())
                        && (piece.area().contains(at.middleU(), at.middleV()) || fits(at, 0))) {
                    people.add(person);
                    taken.add(at.grown(STRIDE));
                }
            }
        }
        return people;
    }

    private void againstWall(Furniture kind) {
        Dice here = dice.on(pieces.size());
        Ramp accent = room.purpose().isPublic() && kind.seats().stream().anyMatch(seat -> seat.heightPx() > 0)
                ? room.accent()
                : here.on("accent").pick(ACCENTS);
        int first = here.on("side").below(4);
        for (int turn = 0; turn < 4; turn++) {
            Piece.Side side = Piece.Side.values()[(first + turn) % 4];
            boolean across = side == Piece.Side.REAR || side == Piece.Side.FRONT;
            int places = Math.floorDiv((across ? area.width() : area.depth()) - kind.width(), STRIDE) + 1;
            if (!hasWall(side) || kind.depth() >= (across ? area.depth() : area.width())) {
                continue;
            }
            int start = here.on("along").below(places);
            for (int i = 0; i < places; i++) {
                int along = (i + start) % places * STRIDE;
                int u = across ? area.u0() + along : side == Piece.Side.LEFT ? area.u0() : area.u1() - kind.depth();
                int v = !across ? area.v0() + along : side == Piece.Side.FRONT ? area.v0() : area.v1() - kind.depth();
                Piece piece = Piece.at(kind, u, v, side, accent);
                Spot behind = piece.spot(kind.width() / 2, 0);
                if (fits(piece.area(), 1) && isByWall(new Rect(behind.x(), behind.z(), behind.x(), behind.z()))) {
                    add(piece);
                    return;
                }
            }
        }
    }

    private boolean hasWall(Piece.Side side) {
        int end = 2 * STRIDE;
        return isByWall(
                switch (side) {
                    case LEFT -> new Rect(area.u0(), area.v0() + end, area.u0(), area.v1() - end);
                    case RIGHT -> new Rect(area.u1(), area.v0() + end, area.u1(), area.v1() - end);
                    case FRONT -> new Rect(area.u0() + end, area.v0(), area.u1() - end, area.v0());
                    case REAR -> new Rect(area.u0() + end, area.v1(), area.u1() - end, area.v1());
                });
    }

    private boolean isByWall(Rect place) {
        Rect reach = place.grown(STRIDE);
        return reach.overlapsAny(partitions) || !outline.holds(reach);
    }

    private void inRows(List<Furniture> kinds, Rect aisle) {
        // A huge floor has wider gangways, so that its furniture is bounded in number.
        int gangway = GANGWAY + Math.max(0, Math.min(area.width(), area.depth()) - USUAL_ROOM_TEXELS) / 4;
        int across = kinds.stream().mapToInt(Furniture::width).max().orElse(0) + gangway;
        int deep = kinds.stream().mapToInt(Furniture::depth).max().orElse(0) + gangway + 2;
        Rect whole = room.area();
        for (int v = Math.floorDiv(whole.v0() + deep - 1, deep) * deep; v < whole.v1(); v += deep) {
            for (int column = Math.floorDiv(whole.u0() - aisle.middleU(), across) - 1;
                    aisle.u0() + column * across < whole.u1();
                    column++) {
                int u = (column < 0 ? aisle.u0() + gangway / 2 - 2 : aisle.u1() - gangway / 2 + 2)
                        + column * across
                        + across / 2;
                if (u >= whole.u0() && u < whole.u1()) {
                    oneOf(kinds, u, v);
                }
            }
        }
    }

    private void oneOf(List<Furniture> kinds, int u, int v) {
        Dice here = dice.on(u).on(v);
        int first = here.below(kinds.size());
        for (int i = 0; i < 6; i++) {
            Furniture kind = kinds.get((first + i / 3) % kinds.size());
            Ramp accent = kind.seats().stream().anyMatch(seat -> seat.heightPx() > 0)
                    ? room.accent()
                    : here.on("accent").pick(ACCENTS);
            int nudge = i % 3 == 0 ? 0 : i % 3 == 1 ? GANGWAY : -GANGWAY;
            Piece piece = Piece.at(kind, u + nudge - kind.width() / 2, v - kind.depth() / 2, Piece.Side.REAR, accent);
            if (fits(piece.area(), GANGWAY - 2) && !isByWall(piece.area())) {
                add(piece);
                return;
            }
        }
    }

    private void nearMiddle(Furniture kind) {
        for (int step = 0; step < 25; step++) {
            int u = area.middleU() + swing(step % 5) - kind.width() / 2;
            int v = area.middleV() + swing(step / 5) - kind.depth() / 2;
            Piece piece = Piece.at(kind, u, v, Piece.Side.REAR, room.accent());
            if (fits(piece.area(), STRIDE)) {
                add(piece);
                return;
            }
        }
    }

    /** Ever farther, to one side and then the other. */
    private static int swing(int step) {
        return (step + 1) / 2 * (step % 2 == 0 ? -7 : 7);
    }

    private boolean fits(Rect place, int gap) {
        return !place.grown(gap).overlapsAny(taken)
                && !place.overlapsAny(clear)
                && !place.overlapsAny(partitions)
                && outline.holds(place);
    }

    private void add(Piece piece) {
        pieces.add(piece);
        taken.add(piece.area());
    }
}
