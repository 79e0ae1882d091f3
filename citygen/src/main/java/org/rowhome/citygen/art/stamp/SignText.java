package org.rowhome.citygen.art.stamp;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;

/** One or two lines of text in the trim's ramp, as large as will fit. */
public record SignText(List<String> lines, int scaleX, int scaleY, boolean lit) implements Drawing {
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final int TWO_LINES_PX = 2 * PixelFont.HEIGHT + 1;

    /** So that a name is not cut to end on "the" or "of". */
    private static final int SHORTEST_LAST_WORD = 4;

    /** Empty if the font cannot draw the text, or not even its first word fits. Words are dropped whole, from the end. */
    public static Optional<SignText> fitting(String text, int widthTexels, int heightPx, boolean lit) {
        if (!PixelFont.canDraw(text)) {
            return Optional.empty();
        }
        List<String> words = List.of(SPACES.split(text.strip(), -1));
        for (int count = words.size(); count > 0; count--) {
            String line = String.join(" ", words.subList(0, count));
            if (count < words.size() && words.get(count - 1).length() < SHORTEST_LAST_WORD) {
                continue;
            }
            int width = PixelFont.width(line);
            if (width <= widthTexels) {
                boolean tall = heightPx >= 2 * PixelFont.HEIGHT;
                return Optional.of(
                        new SignText(List.of(line), tall && 2 * width <= widthTexels ? 2 : 1, tall ? 2 : 1, lit));
            }
            for (int first = (count + 1) / 2; first < count && heightPx >= TWO_LINES_PX; first++) {
                List<String> two = List.of(
                        String.join(" ", words.subList(0, first)), String.join(" ", words.subList(first, count)));
                if (two.stream().allMatch(half -> PixelFont.width(half) <= widthTexels)) {
                    return Optional.of(new SignText(two, 1, 1, lit));
                }
            }
        }
        return Optional.empty();
    }

    public int widthTexels() {
        return lines.stream().mapToInt(PixelFont::width).max().orElse(1) * scaleX;
    }

    public int heightPx() {
        return (lines.size() * (PixelFont.HEIGHT + 1) - 1) * scaleY;
    }

    @Override
    public Tile draw() {
        return inked(lit ? Inks.TRIM.tone(1).with(Ink.Flag.GLOWS) : Inks.TRIM.tone(1));
    }

    Tile inked(Ink ink) {
        Tile small = new Tile(widthTexels() / scaleX, heightPx() / scaleY);

        for (int i = 0; i < lines.size(); i++) {
            PixelFont.draw(
                    small,
                    (small.width() - PixelFont.width(lines.get(i))) / 2,
                    (lines.size() - 1 - i) * (PixelFont.HEIGHT + 1),
                    lines.get(i),
                    ink);
        }
        Tile tile = new Tile(widthTexels(), heightPx());
        for (int y = 0; y < tile.height(); y++) {
            for (int x = 0; x < tile.width(); x++) {
                tile.dot(x, y, small.at(x / scaleX, y / scaleY));
            }
        }
        return tile;
    }

    /** Large letters can still be read at half the density. Smaller ones become a stroke, never half-letters. */
    @Override
    public Tile drawReduced(int level) {
        if (level == 1 && scaleX == 2) {
            return new SignText(lines, 1, 1, lit).draw();
        }
        Tile tile = new Tile(Math.max(1, widthTexels() >> level), Math.max(1, heightPx() >> level));
        for (int x = 0; x < tile.width(); x += 4) {
            tile.rect(x, tile.height() / 3, 3, (tile.height() + 1) / 3, Inks.TRIM);
        }
        return tile;
    }
}
