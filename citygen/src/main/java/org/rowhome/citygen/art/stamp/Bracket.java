package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** One bracket of a cornice, seen from the front. */
public record Bracket(int height) implements Drawing {
    @Override
    public Tile draw() {
        return new Tile(3, height).rect(0, 0, 2, height, Ink.BASE.tone(1)).bar(2, 0, height, Ink.BASE.tone(-2));
    }
}
