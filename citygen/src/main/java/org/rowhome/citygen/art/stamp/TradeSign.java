package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.ingest.feature.ShopKind;

/** A picture of what a shop sells, on a pale board with a painted edge. */
public record TradeSign(ShopKind kind) implements Drawing {
    public static final int SIZE = 13;

    @Override
    public Tile draw() {
        Tile tile = new Tile(SIZE, SIZE).fill(Inks.WHITE.tone(1));
        Inks.border(tile, 0, 0, SIZE, SIZE, Inks.PAINT);
        return Sketch.paste(tile, 2, 2, Sketch.of(picture().replace(' ', '\n')));
    }

    @Override
    public Tile drawReduced(int level) {
        int size = Math.max(1, SIZE >> level);
        return new Tile(size, size).fill(Inks.WHITE).rect(size / 3, size / 3, size / 3, size / 3, Inks.PAINT);
    }

    private String picture() {
        return switch (kind) {
            case GROCERY -> "....ogg.. ....o.... .RRRorrr. RRWRRRrrr RRRRRRrrr RRRRRRrrr .RRRRrrr. .rRRrrrr. ..rr.rr..";
            case CAFE -> "..s..s... .s..s.... ......... ooooooo.. ooooooooo ooooooo.o ooooooooo .ooooo... #########";
            case RESTAURANT ->
                "#.#.#...# #.#.#..## #.#.#..## #####..## .###...## ..#.....# ..#.....# ..#.....# ..#.....#";
            case BAR -> ".sssss... sssssss.. yYYYyyyoo yYYYyyy.o yYYYyyy.o yYYYyyy.o yYYYyyyoo yYYYyyy.. ooooooo..";
            case BOUTIQUE ->
                "...r.r... ...rrr... ...RRr... ....#.... ...RRr... ..RRRrr.. ..RRRrr.. .RRRRrrr. RRRRRrrrr";
            case THRIFT -> ".BBB.bbb. BBBBBBbbb BBBBBBbbb B.BBBBb.b ..BBBBb.. ..BBBBb.. ..BBBBb.. ..BBBBb.. ..bbbbb..";
            case BARBER -> "...###... ...rr.... ...r.b... ....bb... ...bb.... ...b.r... ....rr... ...rr.... ...###...";
            case SALON -> ".#.....#. ..#...#.. ...#.#... ....#.... ...#.#... .rrr.rrr. r..r.r..r r..r.r..r .rr...rr.";
            case GENERAL -> "...###... ..#...#.. ..#...#.. GGGGGGGgg GG#GGG#gg GGGGGGGgg GGGGGGGgg GGGGGGGgg ggggggggg";
        };
    }
}
