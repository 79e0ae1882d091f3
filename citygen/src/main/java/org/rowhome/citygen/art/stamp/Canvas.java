package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** An awning's cloth in the paint's ramp, or the scalloped valance that hangs from its edge. */
public record Canvas(boolean striped, boolean valance) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(8, 4).fill(Inks.PAINT).rect(4, 0, 4, 4, striped ? Inks.WHITE : Inks.PAINT);
        if (!striped) {
            tile.row(0, 1, valance ? 8 : 0, Inks.WHITE).bar(0, 0, valance ? 0 : 4, Inks.PAINT.tone(-1));
        }
        return valance ? tile.dot(0, 0, Ink.CLEAR).dot(4, 0, Ink.CLEAR) : tile;
    }

    @Override
    public Tile drawReduced(int level) {
        return level > 1
                ? new Tile(1, 1).fill(Inks.PAINT)
                : new Tile(4, 2).fill(Inks.PAINT).rect(2, 0, striped ? 2 : 0, 2, Inks.WHITE);
    }
}
