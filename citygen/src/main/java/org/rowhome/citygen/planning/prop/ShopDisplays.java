package org.rowhome.citygen.planning.prop;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Shop;

/** Puts out what each shop would have on the sidewalk, where that leaves room to walk past. */
record ShopDisplays(Site site, PropMaker maker) {
    private static final int TABLE_SPACING_TEXELS = 38;
    private static final int MAX_TABLES = 4;
    private static final int PASSAGE_TEXELS = 24;
    /** Parasols stand this far out, clear of the awnings. */
    private static final int TERRACE_TEXELS = 40;

    void furnish() {
        for (Building building : site.block().buildings()) {
            for (Shop shop : building.shops()) {
                furnish(building.footprint().edge(shop.wall()), shop);
            }
        }
    }

    private void furnish(Edge wall, Shop shop) {
        Dice dice = maker.dice(wall.at(shop.fromTexels(), 0));
        switch (shop.kind()) {
            case CAFE, RESTAURANT, BAR -> {
                for (int i = 0; i < MAX_TABLES && dice.on("terrace").chance(0.8); i++) {
                    int along = shop.fromTexels() + TABLE_SPACING_TEXELS / 2 + i * TABLE_SPACING_TEXELS;
                    if (along < shop.toTexels() && !put(Prop.Kind.PARASOL_TABLE, wall, along, TERRACE_TEXELS)) {
                        put(Prop.Kind.CAFE_TABLE, wall, along, 11);
                    }
                }
                put(Prop.Kind.SANDWICH_BOARD, wall, shop.doorTexels() - 21, 10);
            }
            case GROCERY -> put(Prop.Kind.PRODUCE_STAND, wall, shop.doorTexels() - 36, 10);
            default -> {
                if (dice.chance(0.6)) {
                    put(
                            dice.on("kind").chance(0.6) ? Prop.Kind.SANDWICH_BOARD : Prop.Kind.PLANTER,
                            wall,
                            shop.doorTexels() - 23,
                            10);
                }
            }
        }
    }

    private boolean put(Prop.Kind kind, Edge wall, int along, int out) {
        Spot passed = wall.at(along, out + kind.solidTexels() + PASSAGE_TEXELS);
        return site.block().curb().contains(passed.x(), passed.z())
                && site.place(
                        maker.make(kind, wall.at(along, out), PropMaker.degrees(wall.outX(), wall.outZ()), null),
                        kind.solidTexels() + 1);
    }
}
