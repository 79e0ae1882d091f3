package org.rowhome.sim.play;

import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.ShopKind;

/** What a shop's counter offers. */
public enum Purchase {
    FOOD("something to eat"),
    NEW_CLOTHES("a new outfit"),
    USED_CLOTHES("a second-hand outfit"),
    HAIRCUT("a haircut");

    private static final int MEAL_HEALTH = 4;
    private static final List<Ramp> FADED = List.of(Ramp.EARTH, Ramp.STONE, Ramp.BRICK, Ramp.SLATE, Ramp.LEAF);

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
        Look before = player.look();
        Look after = before;
        for (int i = 0;
                this == HAIRCUT
                        ? after.hair() == before.hair()
                        : after.outfit() == before.outfit() || after.top() == before.top();
                i++) {
            after = this == HAIRCUT ? before.withHair(dice.on(i)) : before.withClothes(dice.on(i));
            if (this == USED_CLOTHES) {
                after = new Look(
                        after.skin(),
                        after.build(),
                        after.hair(),
                        after.hairColour(),
                        after.outfit(),
                        dice.on(i).pick(FADED),
                        after.bottom());
            }
        }
        player.wear(after);
    }
}
