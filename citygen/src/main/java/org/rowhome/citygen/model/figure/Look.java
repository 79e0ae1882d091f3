package org.rowhome.citygen.model.figure;

import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/**
 * What a person looks like. It is all small numbers and names, so that it can be saved.
 *
 * @param skin from 0 to {@link #SKINS} less one
 * @param build 0 is slight, 1 middling and 2 broad
 */
public record Look(int skin, int build, Hair hair, Ramp hairColour, Outfit outfit, Ramp top, Ramp bottom) {
    public static final int SKINS = 5;

    /** What is on the head. */
    public enum Hair {
        SHORT,
        LONG,
        BUN,
        CURLS,
        PONYTAIL,
        CAP,
        HAT,
        BALD
    }

    /** The cut of the clothes. */
    public enum Outfit {
        T_SHIRT,
        SHORTS,
        JACKET,
        DRESS,
        COAT,
        BACKPACK
    }

    private static final List<Ramp> HAIR =
            List.of(Ramp.IRON, Ramp.IRON, Ramp.IRON, Ramp.EARTH, Ramp.EARTH, Ramp.YELLOW, Ramp.BRICK, Ramp.SILVER);
    private static final List<Ramp> TOPS = List.of(
            Ramp.RED, Ramp.YELLOW, Ramp.TEAL, Ramp.BLUE, Ramp.PLUM, Ramp.WHITE, Ramp.BLOSSOM, Ramp.GREEN, Ramp.GLASS);
    private static final List<Ramp> BOTTOMS =
            List.of(Ramp.BLUE, Ramp.BLUE, Ramp.IRON, Ramp.SLATE, Ramp.WOOD, Ramp.STONE);

    public static Look of(Dice dice) {
        return new Look(
                        dice.on("skin").below(SKINS),
                        dice.on("build").below(3),
                        Hair.SHORT,
                        Ramp.IRON,
                        Outfit.T_SHIRT,
                        Ramp.RED,
                        Ramp.BLUE)
                .withHair(dice)
                .withClothes(dice);
    }

    /** The same person after the hairdresser. */
    public Look withHair(Dice dice) {
        Hair cut = dice.on("plain").chance(0.2) ? Hair.SHORT : dice.on("hair").pick(List.of(Hair.values()));
        return new Look(skin, build, cut, dice.on("hair colour").pick(HAIR), outfit, top, bottom);
    }

    Look wearing(Hair head, Outfit clothes) {
        return new Look(skin, build, head, hairColour, clothes, top, bottom);
    }

    /** The same person, dressed for the cold. */
    public Look wrappedUp() {
        return wearing(
                hair == Hair.SHORT || hair == Hair.BALD ? Hair.CAP : hair,
                outfit == Outfit.JACKET || outfit == Outfit.SHORTS ? Outfit.JACKET : Outfit.COAT);
    }

    /** The same person in other clothes. */
    public Look withClothes(Dice dice) {
        return new Look(
                skin,
                build,
                hair,
                hairColour,
                dice.on("outfit").pick(List.of(Outfit.values())),
                dice.on("top").pick(TOPS),
                dice.on("bottom").pick(BOTTOMS));
    }
}
