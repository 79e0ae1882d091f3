package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.Tiles;

/** A window over the sunk panel that ties it to the one below, as between piers. */
public record Spandrelled(WindowStamp window) implements Drawing {
    public static final int PANEL_PX = 12;

    @Override
    public Tile draw() {
        Tile above = Tiles.of(window, 0);
        Tile tile = new Tile(above.width(), above.height() + PANEL_PX);
        int x = (above.width() - window.width()) / 2;
        Inks.panel(tile, x, 3, window.width(), PANEL_PX - 4, Inks.WALL);
        int middle = above.width() / 2;
        tile.row(middle - 2, 6, 5, Inks.TRIM.tone(-1))
                .rect(middle - 1, 5, 3, 3, Inks.TRIM.tone(-1))
                .dot(middle, 6, Inks.TRIM.tone(1));
        return Sketch.paste(tile, 0, PANEL_PX, above);
    }

    @Override
    public Tile drawReduced(int level) {
        Tile above = Tiles.of(window, level);
        int panel = PANEL_PX >> level;
        Tile tile = new Tile(above.width(), above.height() + panel)
                .rect(1, 1, above.width() - 2, panel - 1, Inks.WALL.tone(-1));
        return Sketch.paste(tile, 0, panel, above);
    }
}
