package org.rowhome.citygen.art.prop;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** Uprights between two rails, with nothing between them. It repeats along a railing. */
public record Bars(int height) implements Drawing {
    @Override
    public Tile draw() {
        Ink iron = Ink.BASE.with(Ink.Flag.UNLINED);
        return new Tile(3, height)
                .bar(1, 0, height, iron)
                .row(0, 2, 3, iron)
                .rect(0, height - 2, 3, 2, iron)
                .row(0, height - 1, 3, iron.tone(2));
    }
}
