package org.rowhome.citygen.model.room;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** What is on a room's wall. */
enum Hanging implements Drawing {
    WINDOW,
    DOOR,
    LANDSCAPE,
    PORTRAIT;

    private static final Ink FRAME = Ink.of(Ramp.WOOD).tone(-1);
    private static final Ink WHITE = Ink.of(Ramp.WHITE).tone(2);
    private static final Ink SKY = Ink.of(Ramp.GLASS).tone(2);

    @Override
    public Tile draw() {
        return switch (this) {
            case WINDOW ->
                new Tile(22, 32)
                        .rect(3, 0, 16, 30, WHITE)
                        .rect(5, 2, 12, 26, SKY)
                        .row(5, 15, 12, WHITE)
                        .bar(11, 2, 26, WHITE)
                        .rect(0, 3, 4, 28, Ink.BASE.tone(1))
                        .rect(18, 3, 4, 28, Ink.BASE.tone(1))
                        .bar(2, 3, 28, Ink.BASE)
                        .bar(20, 3, 28, Ink.BASE)
                        .rect(0, 29, 22, 3, Ink.BASE);
            case DOOR ->
                new Tile(20, 43)
                        .fill(WHITE)
                        .rect(2, 0, 16, 41, Ink.BASE)
                        .rect(5, 4, 10, 14, Ink.BASE.tone(-1))
                        .rect(5, 24, 10, 13, SKY)
                        .rect(15, 19, 2, 2, Ink.of(Ramp.YELLOW).tone(2));
            case LANDSCAPE ->
                new Tile(18, 13)
                        .fill(FRAME)
                        .rect(1, 1, 16, 11, SKY)
                        .rect(1, 1, 16, 4, Ink.of(Ramp.GRASS).tone(1))
                        .rect(3, 5, 7, 2, Ink.of(Ramp.LEAF).tone(1))
                        .rect(12, 8, 2, 2, Ink.of(Ramp.GLOW).tone(2));
            case PORTRAIT ->
                new Tile(11, 15)
                        .fill(FRAME)
                        .rect(1, 1, 9, 13, WHITE)
                        .rect(3, 2, 5, 5, Ink.BASE.tone(1))
                        .rect(4, 7, 3, 4, Ink.of(Ramp.SKIN).tone(1))
                        .row(4, 11, 3, FRAME);
        };
    }
}
