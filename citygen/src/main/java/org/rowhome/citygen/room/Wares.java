package org.rowhome.citygen.room;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** What the front of a piece of furniture shows, row above row. */
public enum Wares implements Drawing {
    GOODS(9, 3, 5, 1),
    BOOKS(9, 1, 2, 0),
    BOTTLES(12, 2, 2, 1),
    CHILLED(9, 2, 3, 1),
    CLOTHES(20, 2, 3, 0),
    DRAWERS(5, 0, 0, 0);

    private static final List<Ramp> COLOURS =
            List.of(Ramp.RED, Ramp.YELLOW, Ramp.GREEN, Ramp.TEAL, Ramp.BLUE, Ramp.WHITE, Ramp.BLOSSOM);
    private static final int WIDTH = 36;
    private static final int ROWS = 4;

    private final int rowPx;
    private final int narrowest;
    private final int widest;
    private final int gap;

    Wares(int rowPx, int narrowest, int widest, int gap) {
        this.rowPx = rowPx;
        this.narrowest = narrowest;
        this.widest = widest;
        this.gap = gap;
    }

    @Override
    public Tile draw() {
        if (this == DRAWERS) {
            return new Tile(9, rowPx)
                    .fill(Ink.BASE)
                    .row(0, 0, 9, Ink.BASE.tone(-1))
                    .bar(0, 0, rowPx, Ink.BASE.tone(-1))
                    .row(4, 3, 2, Ink.BASE.tone(2));
        }
        Tile tile = new Tile(WIDTH, rowPx * ROWS)
                .fill(this == CHILLED ? Ink.of(Ramp.GLASS).tone(2) : Ink.BASE.tone(-2));
        for (int row = 0; row < ROWS; row++) {
            for (int x = 0; x < WIDTH; ) {
                Dice dice = Dice.of(row, x).on(name());
                int width = dice.on("width").between(narrowest, widest);
                int height = rowPx - 3 - dice.on("height").below(this == CLOTHES ? 7 : 3);
                int y = row * rowPx + (this == CLOTHES ? rowPx - height : 1);
                Ink ink = Ink.of(dice.pick(COLOURS)).tone(1);
                tile.rect(x, y, width, height, ink).row(x, y + height / 2, width, ink.tone(1));
                x += width + gap;
            }
            tile.row(0, row * rowPx, WIDTH, Ink.BASE.tone(1));
        }
        return tile;
    }
}
