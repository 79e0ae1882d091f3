package org.rowhome.citygen.art.prop;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;

/** A sign: lettering in the trim's colour on the base's. With its top corners off it is Philadelphia's six-sided one. */
public record Plate(String text, int cornerPx) implements Drawing {
    public static final int HEIGHT = PixelFont.HEIGHT + 4;

    @Override
    public Tile draw() {
        int margin = 2 + cornerPx / 2;
        Tile tile = new Tile(PixelFont.width(text) + 2 * margin, HEIGHT);
        Ink ground = Ink.BASE.with(Ink.Flag.UNLINED);
        for (int y = 0; y < HEIGHT; y++) {
            int inset = Math.max(0, y + 1 + cornerPx - HEIGHT);
            tile.row(inset, y, tile.width() - 2 * inset, ground.tone(y == 0 ? -2 : y == HEIGHT - 1 ? 1 : 0));
        }
        PixelFont.draw(tile, margin, 2, text, Ink.TRIM.tone(2).with(Ink.Flag.UNLINED));
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        Tile tile = new Tile(Math.max(1, (PixelFont.width(text) + 4) >> level), Math.max(1, HEIGHT >> level))
                .fill(Ink.BASE.with(Ink.Flag.UNLINED));
        for (int x = 1; x < tile.width() - 2 && tile.height() > 2; x += 3) {
            tile.row(x, tile.height() / 2, 2, Ink.TRIM.with(Ink.Flag.UNLINED));
        }
        return tile;
    }
}
