package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** A six-panel door under a transom, in its surround. */
public record PanelDoor() implements Drawing {
    public static final int WIDTH = 22;
    public static final int HEIGHT = 54;

    @Override
    public Tile draw() {
        Tile tile = new Tile(WIDTH, HEIGHT);
        tile.rect(1, 0, WIDTH - 2, HEIGHT - 3, Ink.TRIM)
                .rect(0, HEIGHT - 3, WIDTH, 3, Ink.TRIM.tone(1))
                .row(1, HEIGHT - 4, WIDTH - 2, Ink.TRIM.tone(-2));
        tile.rect(3, 0, 16, 41, Ink.PAINT).row(3, 40, 16, Ink.PAINT.tone(-3)).bar(3, 0, 41, Ink.PAINT.tone(-2));
        tile.rect(3, 43, 16, 5, Ink.of(Ramp.GLASS).with(Ink.Flag.WINDOW).tone(-1))
                .bar(8, 43, 5, Ink.TRIM)
                .bar(13, 43, 5, Ink.TRIM);
        for (int x : new int[] {6, 12}) {
            tile.rect(x, 4, 4, 11, Ink.PAINT.tone(-1))
                    .rect(x, 19, 4, 11, Ink.PAINT.tone(-1))
                    .rect(x, 33, 4, 4, Ink.PAINT.tone(-1));
        }
        return tile.rect(17, 17, 1, 2, Ink.of(Ramp.YELLOW).tone(1));
    }
}
