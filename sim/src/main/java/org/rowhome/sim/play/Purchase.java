package org.rowhome.sim.play;

import org.rowhome.citygen.geo.Dice;
import org.rowhome.ingest.feature.ShopKind;

/** What a shop's counter offers. */
public enum Purchase {
    FOOD("something to eat"),
    NEW_CLOTHES("a new outfit"),
    USED_CLOTHES("a second-hand outfit"),
    HAIRCUT("a haircut");

    private static final int MEAL_HEALTH = 4;

    private final String words;

    Purchase(String words) {
        this.words = words;
    }

    static Purchase at(ShopKind kind) {
        return switch (kind) {
            case GROCERY, CAFE, RESTAURANT, BAR, GENERAL -> FOOD;
            case BOUTIQUE -> NEW_CLOTHES;
            case THRIFT -> USED_CLOTHES;
            case BARBER, SALON -> HAIRCUT;
        };
    }

    String words() {
        return words;
    }

    /** A new look always differs from the old one. */
    void serve(Player player, Dice dice) {
        if (this == FOOD) {
            player.heal(MEAL_HEALTH);
            return;
        }
        var before = player.look();
        for (int i = 0; player.look().equals(before); i++) {
            player.wear(this == HAIRCUT ? before.withHair(dice.on(i)) : before.withClothes(dice.on(i)));
        }
    }
}
