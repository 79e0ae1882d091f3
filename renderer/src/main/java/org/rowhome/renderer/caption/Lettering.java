package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;

/**
 * Letters that climb or fall letter by letter to follow a street.
 *
 * @param centreX in world pixels
 * @param slope pixels down for each pixel right
 * @param scale pixels for each of the font's
 */
record Lettering(String text, int centreX, int centreY, double slope, int scale) {
    /** Where each letter goes, with its rim. */
    List<PixelRect> boxes() {
        List<PixelRect> boxes = new ArrayList<>();
        int x = centreX - width(text, scale) / 2;
        for (int letter : text.codePoints().toArray()) {
            int width = PixelFont.width(Character.toString(letter));
            int y = centreY + (int) Math.round((x + width * scale / 2.0 - centreX) * slope / scale) * scale;
            boxes.add(new PixelRect(
                    x - scale,
                    y - (PixelFont.HEIGHT / 2 + 1) * scale,
                    (width + 2) * scale,
                    (PixelFont.HEIGHT + 2) * scale));
            x += (width + 1) * scale;
        }
        return boxes;
    }

    static int width(String text, int scale) {
        return text.codePoints()
                        .map(letter -> PixelFont.width(Character.toString(letter)) + 1)
                        .sum()
                * scale;
    }

    /** Draws the letters, each of whose pixels is spread by {@code spread} of the font's pixels. */
    void drawOn(Picture picture, PixelRect area, int spread, int index) {
        Iterator<Integer> letters = text.codePoints().iterator();
        for (PixelRect box : boxes()) {
            String letter = Character.toString(letters.next());
            if (!box.overlaps(area)) {
                continue;
            }
            Tile glyph = new Tile(box.width() / scale, box.height() / scale);
            PixelFont.draw(glyph, 1, 1, letter, Ink.BASE);
            for (int y = 0; y < glyph.height(); y++) {
                for (int x = 0; x < glyph.width(); x++) {
                    if (!glyph.at(x, glyph.height() - 1 - y).equals(Ink.CLEAR)) {
                        picture.fill(
                                new PixelRect(
                                                box.left() - area.left() + x * scale,
                                                box.top() - area.top() + y * scale,
                                                scale,
                                                scale)
                                        .grown(spread * scale),
                                index);
                    }
                }
            }
        }
    }
}
