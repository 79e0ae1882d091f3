package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** An advertisement painted on a wall long ago, which has flaked away in places. */
public record GhostSign(String word) implements Drawing {
    public static final int HEIGHT = 34;

    private static final int SCALE = 4;

    public int widthTexels() {
        return PixelFont.width(word) * SCALE + 16;
    }

    @Override
    public Tile draw() {
        Tile tile = new Tile(widthTexels(), HEIGHT).fill(Ink.of(Ramp.IRON));
        Ink paint = Ink.of(Ramp.STUCCO).tone(-1);
        Inks.border(tile, 2, 2, tile.width() - 4, HEIGHT - 4, paint);
        Sketch.paste(tile, 8, 7, new SignText(List.of(word), SCALE, SCALE, false).inked(paint));
        for (int y = 0; y < HEIGHT; y += 3) {
            for (int x = y % 2 * 3; x < tile.width(); x += 6) {
                if (Dice.of(x, y).chance(Dice.of(x / 18, y / 12).on("worn").unit() * 0.22)) {
                    tile.rect(x, y, 4, 2, Inks.WALL.tone(-1));
                }
            }
        }
        return tile;
    }
}
