package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** The inks that stamps share. */
final class Inks {
    static final Ink WALL = Ink.BASE;
    static final Ink TRIM = Ink.TRIM;
    static final Ink PAINT = Ink.PAINT;
    static final Ink FRAME = Ink.slot(3);
    /** Dark, as a window is by day; the cell makes the odd one lighter or darker. */
    static final Ink GLASS = Ink.of(Ramp.GLASS).with(Ink.Flag.WINDOW).tone(-3).cell(8);

    static final Ink IRON = Ink.of(Ramp.IRON).tone(-2).with(Ink.Flag.UNLINED);
    static final Ink BRASS = Ink.of(Ramp.YELLOW).tone(1);
    static final Ink WHITE = Ink.of(Ramp.WHITE);

    private Inks() {}

    /** Something seen through glass, which lights up with the room. */
    static Ink indoors(Ramp ramp, int tone) {
        return Ink.of(ramp).tone(tone).with(Ink.Flag.WINDOW);
    }

    /** A one-texel border just inside a rectangle. */
    static void border(Tile tile, int x, int y, int width, int height, Ink ink) {
        tile.bar(x, y, height, ink)
                .bar(x + width - 1, y, height, ink)
                .row(x, y, width, ink)
                .row(x, y + height - 1, width, ink);
    }

    /** A sunk panel: shadow under its top edge, light on its bottom one. */
    static void panel(Tile tile, int x, int y, int width, int height, Ink ink) {
        tile.rect(x, y, width, height, ink.tone(-1))
                .row(x, y + height - 1, width, ink.tone(-2))
                .row(x, y - 1, width, ink.tone(1));
    }
}
