package org.rowhome.viewer.hud;

import java.util.Arrays;
import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;

/** Lines of pixel text on a dark plate. What comes before a tab is a key, and is picked out in a column of its own. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Card(int width, int height, int[] argb) {
    private static final int PLATE = 0xE01E1E36;
    private static final int TEXT = 0xFFFFF4D6;
    private static final int KEY = 0xFFF4C551;
    private static final int PAD = 3;
    private static final int LINE = PixelFont.HEIGHT + 3;

    static Card of(List<String> lines) {
        return of(lines, PAD);
    }

    static Card tight(String line) {
        return of(List.of(line), 1);
    }

    private static Card of(List<String> lines, int pad) {
        int keys = lines.stream()
                .filter(line -> line.contains("\t"))
                .mapToInt(line -> PixelFont.width(line.substring(0, line.indexOf('\t'))) + 5)
                .max()
                .orElse(0);
        int words = lines.stream()
                .mapToInt(line -> PixelFont.width(line.substring(line.indexOf('\t') + 1)))
                .max()
                .orElse(0);
        Tile tile = new Tile(keys + words + 2 * pad + 2, (lines.size() - 1) * LINE + PixelFont.HEIGHT + 2 * pad);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            int y = pad + (lines.size() - 1 - i) * LINE;
            PixelFont.draw(tile, pad + 1, y, line.substring(0, Math.max(0, line.indexOf('\t'))), Ink.TRIM);
            PixelFont.draw(tile, pad + 1 + keys, y, line.substring(line.indexOf('\t') + 1), Ink.BASE);
        }
        Card card = blank(tile.width(), tile.height());
        for (int y = 0; y < tile.height(); y++) {
            for (int x = 0; x < tile.width(); x++) {
                Ink ink = tile.at(x, tile.height() - 1 - y);
                if (!ink.equals(Ink.CLEAR)) {
                    card.argb[y * tile.width() + x] = ink.equals(Ink.TRIM) ? KEY : TEXT;
                }
            }
        }
        return card;
    }

    static Card blank(int width, int height) {
        int[] argb = new int[width * height];
        Arrays.fill(argb, PLATE);
        for (int corner : new int[] {0, width - 1, argb.length - width, argb.length - 1}) {
            argb[corner] = 0;
        }
        return new Card(width, height, argb);
    }

    /** {@code across} and {@code down} go from 0, at one margin of the window, to 1 at the other. */
    Panel placed(Shot.Size window, int scale, double across, double down) {
        int margin = 4 * scale;
        return new Panel(
                margin + (int) ((window.width() - 2 * margin - width * scale) * across),
                margin + (int) ((window.height() - 2 * margin - height * scale) * down),
                scale,
                width,
                height,
                argb);
    }
}
