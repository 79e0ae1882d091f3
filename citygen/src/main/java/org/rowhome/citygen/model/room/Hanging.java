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
    PORTRAIT,
    PHOTOGRAPHS,
    CLOCK,
    SCONCE,
    SHELF,
    MENU,
    POSTER,
    DARTBOARD,
    CUPBOARDS,
    PANS,
    TOWELS,
    MIRROR,
    SHOP_WINDOW;

    private static final Ink FRAME = Ink.of(Ramp.WOOD).tone(-1);
    private static final Ink WHITE = Ink.of(Ramp.WHITE).tone(2);
    private static final Ink INK = Ink.of(Ramp.IRON);
    private static final Ink LIGHT = Ink.of(Ramp.GLOW).tone(1).with(Ink.Flag.GLOWS);
    private static final Ink SKY = Ink.of(Ramp.GLASS).tone(2);
    private static final Ink PANE = SKY.with(Ink.Flag.WINDOW);

    @Override
    public Tile draw() {
        return switch (this) {
            case WINDOW -> window();
            case DOOR -> door();
            case LANDSCAPE ->
                new Tile(18, 13)
                        .fill(FRAME)
                        .rect(1, 1, 16, 11, SKY)
                        .rect(1, 1, 16, 4, Ink.of(Ramp.GRASS).tone(1))
                        .rect(3, 5, 7, 2, Ink.of(Ramp.LEAF).tone(1))
                        .rect(12, 8, 2, 2, Ink.of(Ramp.GLOW).tone(2));
            case PHOTOGRAPHS -> photographs();
            case CLOCK ->
                disc(disc(new Tile(11, 16), 5.5, FRAME), 4.4, WHITE)
                        .bar(5, 10, 4, INK)
                        .row(5, 10, 3, INK);
            case DARTBOARD ->
                disc(
                        disc(
                                disc(disc(new Tile(13, 14), 6.5, INK), 5, WHITE),
                                3.4,
                                Ink.of(Ramp.GREEN).tone(1)),
                        1.6,
                        Ink.of(Ramp.RED).tone(1));
            case SCONCE ->
                new Tile(7, 14)
                        .rect(2, 2, 3, 3, FRAME)
                        .bar(3, 5, 2, FRAME)
                        .rect(0, 7, 7, 4, LIGHT)
                        .rect(1, 11, 5, 3, LIGHT.tone(1));
            case SHELF -> shelf();
            case MENU -> menu();
            case CUPBOARDS -> cupboards();
            case PANS -> pans();
            case TOWELS ->
                new Tile(18, 12)
                        .row(0, 10, 18, INK.tone(1))
                        .rect(2, 0, 6, 12, Ink.BASE.tone(1))
                        .row(2, 2, 6, WHITE)
                        .rect(10, 3, 6, 9, WHITE)
                        .row(10, 5, 6, Ink.BASE);
            case MIRROR ->
                disc(disc(new Tile(13, 15), 6.5, Ink.of(Ramp.YELLOW)), 5.2, SKY)
                        .bar(4, 8, 4, WHITE)
                        .bar(6, 10, 2, WHITE);
            case POSTER -> poster();
            case SHOP_WINDOW -> shopWindow();
            case PORTRAIT ->
                new Tile(11, 15)
                        .fill(FRAME)
                        .rect(1, 1, 9, 13, WHITE)
                        .rect(3, 2, 5, 5, Ink.BASE.tone(1))
                        .rect(4, 7, 3, 4, Ink.of(Ramp.SKIN).tone(1))
                        .row(4, 11, 3, FRAME);
        };
    }

    private static Tile door() {
        return new Tile(20, 43)
                .fill(WHITE)
                .rect(2, 0, 16, 41, Ink.BASE)
                .rect(5, 4, 10, 14, Ink.BASE.tone(-1))
                .rect(5, 24, 10, 13, PANE)
                .rect(15, 19, 2, 2, Ink.of(Ramp.YELLOW).tone(2));
    }

    private static Tile poster() {
        return new Tile(14, 19)
                .fill(WHITE)
                .rect(1, 1, 12, 17, Ink.BASE)
                .rect(4, 9, 6, 6, Ink.of(Ramp.YELLOW).tone(2))
                .rect(1, 7, 12, 3, Ink.BASE.tone(-2))
                .row(3, 4, 8, WHITE)
                .row(3, 2, 5, WHITE);
    }

    private static Tile shopWindow() {
        return new Tile(34, 36)
                .fill(Ink.BASE.tone(-1))
                .rect(2, 2, 30, 25, PANE)
                .rect(2, 29, 30, 5, PANE.tone(-1))
                .bar(12, 29, 5, Ink.BASE)
                .bar(22, 29, 5, Ink.BASE)
                .bar(6, 12, 12, PANE.tone(1))
                .bar(8, 16, 8, PANE.tone(1));
    }

    private static Tile cupboards() {
        Tile row = new Tile(28, 15).fill(FRAME);
        for (int left = 1; left < 28; left += 9) {
            row.rect(left, 1, 8, 13, FRAME.tone(2))
                    .rect(left + 2, 5, 4, 7, left == 10 ? SKY : FRAME.tone(1))
                    .row(left + 3, 2, 2, INK);
        }
        return row;
    }

    private static Tile pans() {
        Ink copper = Ink.of(Ramp.BRICK).tone(2);
        return new Tile(22, 14)
                .row(0, 13, 22, FRAME)
                .bar(4, 7, 6, INK)
                .disc(4.5, 4, 4, INK)
                .disc(4.5, 4, 2.6, INK.tone(1))
                .bar(12, 8, 5, INK)
                .disc(12.5, 6, 3, copper)
                .bar(19, 5, 8, Ink.of(Ramp.SILVER))
                .rect(18, 3, 3, 3, Ink.of(Ramp.SILVER));
    }

    private static Tile menu() {
        Tile board = new Tile(20, 18)
                .fill(FRAME.tone(1))
                .rect(1, 1, 18, 16, INK)
                .row(6, 14, 8, Ink.of(Ramp.YELLOW).tone(2));
        for (int line = 0; line < 4; line++) {
            board.row(3, 3 + line * 3 - line / 3, 6 + line * 5 % 4, WHITE)
                    .row(15, 3 + line * 3 - line / 3, 2, Ink.BASE.tone(2));
        }
        return board;
    }

    /** About the middle of the top of a tile. */
    private static Tile disc(Tile tile, double radius, Ink ink) {
        double half = tile.width() / 2.0;
        return tile.disc(half, tile.height() - half, radius, ink);
    }

    private static Tile window() {
        return new Tile(22, 32)
                .rect(3, 0, 16, 30, WHITE)
                .rect(5, 2, 12, 26, PANE)
                .row(5, 15, 12, WHITE)
                .bar(11, 2, 26, WHITE)
                .rect(0, 3, 4, 28, Ink.BASE.tone(1))
                .rect(18, 3, 4, 28, Ink.BASE.tone(1))
                .bar(2, 3, 28, Ink.BASE)
                .bar(20, 3, 28, Ink.BASE)
                .rect(0, 29, 22, 3, Ink.BASE);
    }

    private static Tile shelf() {
        return new Tile(22, 12)
                .rect(0, 2, 22, 2, FRAME.tone(1))
                .rect(2, 0, 1, 2, FRAME)
                .rect(19, 0, 1, 2, FRAME)
                .rect(2, 4, 4, 3, Ink.of(Ramp.BRICK).tone(1))
                .rect(1, 7, 6, 4, Ink.of(Ramp.LEAF).tone(1))
                .rect(9, 4, 2, 7, Ink.BASE.tone(1))
                .rect(11, 4, 2, 6, SKY)
                .rect(16, 4, 4, 4, WHITE);
    }

    private static Tile photographs() {
        return new Tile(20, 16)
                .rect(0, 6, 8, 10, FRAME)
                .rect(1, 7, 6, 8, WHITE)
                .rect(3, 8, 3, 5, Ink.BASE)
                .rect(10, 9, 10, 7, FRAME)
                .rect(11, 10, 8, 5, SKY)
                .rect(11, 0, 6, 7, FRAME)
                .rect(12, 1, 4, 5, Ink.of(Ramp.YELLOW).tone(1));
    }
}
