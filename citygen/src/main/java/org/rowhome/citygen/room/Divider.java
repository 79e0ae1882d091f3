package org.rowhome.citygen.room;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Divides a storey into rooms, with a doorway wherever two meet. */
final class Divider {
    private static final int ROOM_TEXELS = 80;
    private static final int MIN_ROOM_TEXELS = 30;
    private static final int MAX_ROOMS = 90;
    private static final int HALF_DOORWAY = 8;
    private static final int BEFORE_DOORWAY = 14;

    private Divider() {}

    /** From the front to the back. Rooms grow in a huge building, so that their number is bounded. */
    static List<Rect> rooms(Outline outline) {
        Rect bounds = outline.bounds();
        int size = Math.max(ROOM_TEXELS, (int) Math.sqrt((double) bounds.width() * bounds.depth() / MAX_ROOMS));
        List<Integer> breaks = new ArrayList<>(List.of(bounds.v0()));
        for (int v : outline.crossWalls(12)) {
            if (v - breaks.getLast() >= MIN_ROOM_TEXELS && bounds.v1() - v >= MIN_ROOM_TEXELS) {
                breaks.add(v);
            }
        }
        breaks.add(bounds.v1());
        List<Rect> rooms = new ArrayList<>();
        for (int i = 1; i < breaks.size(); i++) {
            int[] bands = divide(breaks.get(i - 1), breaks.get(i), size);
            for (int band = 1; band < bands.length; band++) {
                for (Rect span : outline.across(bands[band - 1], bands[band])) {
                    int[] walls = divide(span.u0(), span.u1(), size * 9 / 8);
                    for (int wall = 1; wall < walls.length && span.width() >= MIN_ROOM_TEXELS; wall++) {
                        rooms.add(new Rect(walls[wall - 1], span.v0(), walls[wall], span.v1()));
                    }
                }
            }
        }
        return rooms;
    }

    /** Leaves out what must stay clear, and adds the doorways to that. Doorways line up with the aisle where they can. */
    static List<Rect> partitions(List<FloorPlan.Room> rooms, List<Rect> clear, int aisleU) {
        List<Rect> walls = new ArrayList<>();
        for (FloorPlan.Room first : rooms) {
            for (FloorPlan.Room second : rooms) {
                if (first.purpose() == second.purpose() && first.purpose().isPublic()) {
                    continue;
                }
                Rect a = first.area();
                Rect b = second.area();
                int from = Math.max(a.u0(), b.u0()) + FloorPlan.WALL_TEXELS;
                int to = Math.min(a.u1(), b.u1()) - FloorPlan.WALL_TEXELS;
                if (a.v1() == b.v0() && to - from > 2 * HALF_DOORWAY) {
                    int door = Math.max(from + HALF_DOORWAY, Math.min(to - HALF_DOORWAY, aisleU));
                    walls.add(new Rect(from - 2, a.v1() - 1, to + 2, a.v1() + 1));
                    clear.add(new Rect(
                            door - HALF_DOORWAY,
                            a.v1() - BEFORE_DOORWAY,
                            door + HALF_DOORWAY,
                            a.v1() + BEFORE_DOORWAY));
                } else if (a.u1() == b.u0() && a.v0() == b.v0()) {
                    walls.add(new Rect(a.u1() - 1, a.v0() + 1, a.u1() + 1, a.v1() - 1));
                    clear.add(new Rect(
                            a.u1() - BEFORE_DOORWAY,
                            a.middleV() - HALF_DOORWAY,
                            a.u1() + BEFORE_DOORWAY,
                            a.middleV() + HALF_DOORWAY));
                }
            }
        }
        List<Rect> left = walls;
        for (Rect gap : clear) {
            List<Rect> parts = new ArrayList<>();
            left.forEach(wall -> parts.addAll(wall.without(gap)));
            left = parts;
        }
        return left;
    }

    private static int[] divide(int from, int to, int size) {
        int count = Math.max(1, (to - from + size / 2) / size);
        return IntStream.rangeClosed(0, count)
                .map(i -> from + (to - from) * i / count)
                .toArray();
    }
}
