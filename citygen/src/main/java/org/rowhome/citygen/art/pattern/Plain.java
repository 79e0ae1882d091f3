package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** No pattern. */
public enum Plain implements Drawing {
    PLAIN;

    @Override
    public Tile draw() {
        return new Tile(1, 1).fill(Ink.BASE);
    }
}
