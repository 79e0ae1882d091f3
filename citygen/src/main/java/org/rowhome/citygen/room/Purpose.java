package org.rowhome.citygen.room;

import java.util.List;
import java.util.stream.Stream;
import org.rowhome.ingest.feature.ShopKind;

/** What a room is for: its floor, what stands against its walls (most needed first), and what stands free. */
public enum Purpose {
    PARLOUR(Flooring.BOARDS, "coffee-table", "sofa hearth television bookcase armchair lamp plant piano"),
    DINING(Flooring.BOARDS, "dining-table", "dresser plant bookcase lamp"),
    KITCHEN(Flooring.TILES, "kitchen-table", "sink stove fridge worktop worktop worktop plant bin"),
    BEDROOM(Flooring.CARPET, "", "bed lamp wardrobe dresser armchair plant"),
    STUDY(Flooring.BOARDS, "", "desk bookcase armchair bookcase plant lamp"),
    BATHROOM(Flooring.TILES, "", "bath toilet basin shower washer hamper plant dresser"),
    LOBBY(Flooring.MARBLE, "reception", "lift mailboxes lift sofa plant bench plant"),
    STORE(Flooring.SLABS, "crates", "crates shelves crates fridge crates"),
    OFFICE(Flooring.CARPET, "desk", "bookcase cooler desk plant dresser sofa"),
    HALL(Flooring.MARBLE, "pew", "plant lectern"),
    GROCERY(Flooring.TILES, "gondola gondola fruit freezer", "chiller produce shelves shelves produce chiller shelves"),
    CAFE(Flooring.BOARDS, "cafe-table", "espresso pastries sofa plant bookcase plant"),
    RESTAURANT(Flooring.CARPET, "dinner-table", "booth plant booth bottles plant"),
    BAR(Flooring.BOARDS, "pool-table high-table high-table", "bar jukebox booth bottles"),
    BOUTIQUE(Flooring.MARBLE, "folded rack mannequin pouffe", "rack mannequin mirror rack plant rack"),
    THRIFT(Flooring.BOARDS, "rack folded crates lamp", "rack bookcase armchair lamp crates mirror rack television"),
    BARBER(Flooring.TILES, "bench bench trolley", "barber-chair barber-chair barber-pole basin barber-chair plant"),
    SALON(
            Flooring.MARBLE,
            "manicure manicure manicure trolley",
            "barber-chair dryer dryer barber-chair basin sofa plant"),
    GENERAL(Flooring.SLABS, "gondola gondola folded crates", "shelves shelves bookcase plant shelves crates"),
    TICKET_HALL(Flooring.MARBLE, "", ""),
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
        return compareTo(OFFICE) >= 0;
    }

    /** The chance that each place for a person is taken. */
    double bustle() {
        return compareTo(LOBBY) >= 0 ? 0.24 : 0.12;
    }

    static Purpose of(ShopKind kind) {
        return valueOf(kind.name());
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
