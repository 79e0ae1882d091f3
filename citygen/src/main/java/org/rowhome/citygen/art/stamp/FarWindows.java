package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** The rhythm of windows where a storey is two pixels or less: a dot in every other row, or a line for a glass wall. */
public record FarWindows(boolean banded) implements Drawing {
    @Override
    public Tile draw() {
        return new Tile(2, 2).fill(Inks.WALL).row(0, 1, banded ? 2 : 1, Inks.GLASS.tone(banded ? 2 : 1));
    }

    @Override
    public Tile drawReduced(int level) {
        return draw();
    }
}
