package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** Small things that lie flat in a street. U runs with the traffic. */
public enum RoadMark implements Drawing {
    MANHOLE,
    DRAIN,
    VALVE,
    BICYCLE,
    ARROW,
    STAIN,
    CRACK,
    SHORT_CRACK,
    /** A curb ramp's studded pad between its flares; the curb is at the bottom. */
    RAMP;

    @Override
    public Tile draw() {
        Ink iron = Ink.of(Ramp.IRON);
        return switch (this) {
            case MANHOLE -> manhole();
            case DRAIN -> {
                Tile tile = new Tile(20, 9).fill(Ink.of(Ramp.GRANITE).tone(-1)).rect(1, 1, 18, 7, iron.tone(1));
                for (int x = 2; x < 18; x += 3) {
                    tile.rect(x, 2, 2, 5, iron.tone(-3));
                }
                yield tile;
            }
            case VALVE -> new Tile(6, 6).fill(Ink.BASE.tone(-2)).rect(1, 1, 4, 4, iron.tone(1));
            case BICYCLE -> bicycle();
            case ARROW -> {
                Tile tile = new Tile(34, 14).rect(0, 5, 22, 4, Ink.BASE);
                for (int x = 0; x < 14; x++) {
                    tile.rect(20 + x, x / 2, 1, 14 - x / 2 * 2, Ink.BASE);
                }
                yield tile;
            }
            case STAIN ->
                new Tile(20, 10)
                        .disc(7, 5, 4.5, Ink.BASE.tone(-1))
                        .disc(12, 4, 3.5, Ink.BASE.tone(-1))
                        .rect(17, 6, 2, 2, Ink.BASE.tone(-1));
            case CRACK -> crack(72, 1);
            case SHORT_CRACK -> crack(34, 2);
            case RAMP -> ramp();
        };
    }

    private static Tile manhole() {
        Ink iron = Ink.of(Ramp.IRON);
        return new Tile(18, 18)
                .disc(9, 9, 9, Ink.BASE.tone(1))
                .disc(9, 9, 7.6, iron.tone(-1))
                .disc(9, 9, 6, iron.tone(1))
                .disc(9, 9, 3.6, iron)
                .disc(9, 9, 1.8, iron.tone(1));
    }

    /** Its wheels are towards the rider who reads it. */
    private static Tile bicycle() {
        Tile tile = new Tile(24, 26);
        for (int y : new int[] {6, 20}) {
            tile.disc(6, y, 6, Ink.BASE).disc(6, y, 4, Ink.CLEAR);
        }
        tile.rect(14, 6, 2, 12, Ink.BASE)
                .rect(6, 5, 14, 2, Ink.BASE)
                .rect(19, 3, 2, 6, Ink.BASE)
                .rect(18, 15, 2, 6, Ink.BASE);
        for (int step = 0; step < 9; step++) {
            tile.rect(6 + step, 13 - step * 3 / 4, 1, 2, Ink.BASE).rect(6 + step, 19 - step / 3, 1, 2, Ink.BASE);
        }
        return tile;
    }

    private static Tile crack(int length, int variant) {
        Tile tile = new Tile(length, 16);
        int y = 8;
        for (int x = 0; x < length; x += 3) {
            Dice dice = Dice.of(variant, x);
            int next = Math.clamp(y + dice.between(-2, 2), 3, 12);
            tile.row(x, y, 3, Ink.BASE.tone(-2))
                    .rect(x + 2, Math.min(y, next), 1, Math.abs(next - y) + 1, Ink.BASE.tone(-2));
            if (dice.on("branch").chance(0.2)) {
                tile.rect(x, y, 1, 3, Ink.BASE.tone(-1)).row(x, y + 3, 4, Ink.BASE.tone(-1));
            }
            y = next;
        }
        return tile;
    }

    private static Tile ramp() {
        Tile tile = new Tile(30, 22);
        for (int y = 0; y < 22; y++) {
            int flare = y / 5;
            tile.row(flare, y, 30 - 2 * flare, Ink.BASE.tone(-1))
                    .row(flare + 1, y, 28 - 2 * flare, y < 21 ? Ink.BASE : Ink.BASE.tone(-1));
        }
        tile.rect(6, 4, 18, 10, Ink.PAINT.tone(-1));
        for (int stud = 0; stud < 18; stud++) {
            tile.dot(7 + stud % 6 * 3, 5 + stud / 6 * 3, Ink.PAINT);
        }
        return tile;
    }
}
