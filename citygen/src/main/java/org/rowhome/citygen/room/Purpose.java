package org.rowhome.citygen.room;

import java.util.List;
import java.util.stream.Stream;

/** What a room is for: its floor, what stands against its walls (most needed first), and what stands free. */
public enum Purpose {
    PARLOUR(Flooring.BOARDS, "coffee-table", "sofa hearth television bookcase armchair lamp plant piano"),
    DINING(Flooring.BOARDS, "dining-table", "dresser plant bookcase lamp"),
    KITCHEN(Flooring.TILES, "cafe-table", "sink stove fridge sink plant"),
    BEDROOM(Flooring.CARPET, "", "bed lamp wardrobe dresser armchair plant"),
    STUDY(Flooring.BOARDS, "", "desk bookcase armchair bookcase plant lamp"),
    BATHROOM(Flooring.TILES, "", "bath toilet basin plant dresser"),
    LOBBY(Flooring.MARBLE, "column", "mailboxes sofa plant bench plant"),
    OFFICE(Flooring.CARPET, "desk", "bookcase desk plant dresser sofa"),
    HALL(Flooring.MARBLE, "bench", "plant bookcase plant"),
    STORE(Flooring.SLABS, "", "crates shelves crates fridge crates"),
    GROCERY(Flooring.TILES, "gondola", "chiller produce shelves shelves produce chiller shelves"),
    CAFE(Flooring.BOARDS, "cafe-table", "espresso pastries sofa plant bookcase plant"),
    RESTAURANT(Flooring.CARPET, "cafe-table", "booth booth plant bottles booth plant"),
    BAR(Flooring.BOARDS, "pool-table", "bar jukebox booth bottles booth"),
    BOUTIQUE(Flooring.MARBLE, "folded", "rack mannequin mirror rack mannequin plant rack"),
    THRIFT(Flooring.BOARDS, "rack", "rack bookcase armchair lamp crates mirror rack television"),
    BARBER(Flooring.TILES, "", "barber-chair barber-chair bench basin barber-chair plant"),
    SALON(Flooring.MARBLE, "", "barber-chair dryer dryer barber-chair basin sofa plant"),
    GENERAL(Flooring.SLABS, "gondola", "shelves shelves bookcase plant shelves crates"),
    PLATFORM(Flooring.SLABS, "", "");

    /** What is underfoot. */
    public enum Flooring {
        BOARDS,
        TILES,
        CARPET,
        MARBLE,
        SLABS
    }

    private final Flooring flooring;
    private final String free;
    private final String againstWalls;

    Purpose(Flooring flooring, String free, String againstWalls) {
        this.flooring = flooring;
        this.free = free;
        this.againstWalls = againstWalls;
    }

    public Flooring flooring() {
        return flooring;
    }

    /** Whether it is one open floor with its like, and filled with as much as fits. */
    boolean isPublic() {
        return compareTo(LOBBY) >= 0;
    }

    List<Furniture> free() {
        return furniture(free);
    }

    List<Furniture> againstWalls() {
        return furniture(againstWalls);
    }

    private static List<Furniture> furniture(String names) {
        return names.isEmpty()
                ? List.of()
                : Stream.of(names.split(" ", -1)).map(Furniture::named).toList();
    }
}
