package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** The rhythm of windows where a storey is two pixels or less: a dot in every other row, or bands for a glass wall. */
public record FarWindows(boolean banded) implements Drawing {
    @Override
    public Tile draw() {
        return new Tile(2, banded ? 3 : 2)
                .fill(Inks.WALL)
                .rect(0, 1, banded ? 2 : 1, 2, Inks.GLASS.tone(banded ? 2 : 1));
    }

    @Override
    public Tile drawReduced(int level) {
        return draw();
    }
}
