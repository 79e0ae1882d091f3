package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** A double-hung window with its sill and lintel. The size is the opening's. */
public record SashWindow(int width, int height, boolean shutters) implements Drawing {
    @Override
    public Tile draw() {
        int side = shutters ? width / 2 - 1 : 1;
        Tile tile = new Tile(width + 2 * side, height + 7);
        Ink glass = Ink.of(Ramp.GLASS).with(Ink.Flag.WINDOW);
        Ink frame = Ink.of(Ramp.WHITE);
        tile.row(side - 1, 0, width + 2, Ink.BASE.tone(-2))
                .rect(side - 1, 1, width + 2, 2, Ink.TRIM)
                .row(side - 1, 2, width + 2, Ink.TRIM.tone(1));
        tile.rect(side - 1, height + 3, width + 2, 4, Ink.TRIM).row(side - 1, height + 3, width + 2, Ink.TRIM.tone(-1));
        tile.rect(side, 3, width, height, glass.tone(-2)).rect(side, 3 + height / 2, width, height / 2, glass.tone(-1));
        for (int i = 0; i < width / 2; i++) {
            tile.rect(side + 1 + i, 5 + height / 2 + i, 1, 4, glass);
        }
        tile.bar(side + width / 2, 3, height, frame.tone(-1)).row(side, 3 + height / 2, width, frame);
        tile.bar(side, 3, height, frame)
                .bar(side + width - 1, 3, height, frame)
                .row(side, 3, width, frame.tone(-1))
                .row(side, height + 2, width, Ink.BASE.tone(-3));
        if (shutters) {
            for (int x : new int[] {0, side + width}) {
                tile.rect(x, 3, side, height, Ink.PAINT.tone(-1));
                for (int y = 5; y < height + 1; y += 2) {
                    tile.row(x + 1, y, side - 2, Ink.PAINT.tone(-2));
                }
            }
        }
        return tile;
    }
}
