package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;

/** Two courses of corner stones, long and short, with the corner on the left. */
public enum Quoins implements Drawing {
    QUOINS;

    public static final int WIDTH = 8;

    @Override
    public Tile draw() {
        Tile tile = new Tile(WIDTH, 16).rect(0, 0, WIDTH, 8, Inks.TRIM).rect(0, 8, 5, 8, Inks.TRIM);
        return tile.row(0, 0, WIDTH, Inks.TRIM.tone(-2)).row(0, 8, 5, Inks.TRIM.tone(-2));
    }
}
