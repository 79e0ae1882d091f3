package org.rowhome.citygen.art.prop;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/**
 * A small picture, written as text. {@code #}, {@code +} and {@code -} are the base, lighter and darker; {@code o} and
 * {@code O} the trim, and {@code x} and {@code X} the paint, darker and lighter; {@code k} is ink and {@code y} amber.
 */
public record Sketch(String rows, boolean mirrored) implements Drawing {
    @Override
    public Tile draw() {
        List<String> lines = rows.lines().toList();
        Tile tile = new Tile(lines.getFirst().length(), lines.size());
        for (int y = 0; y < tile.height(); y++) {
            String line = lines.get(tile.height() - 1 - y);
            for (int x = 0; x < line.length(); x++) {
                if (line.charAt(x) != '.') {
                    tile.dot(
                            mirrored ? tile.width() - 1 - x : x,
                            y,
                            ink(line.charAt(x)).with(Ink.Flag.UNLINED));
                }
            }
        }
        return tile;
    }

    private static Ink ink(char mark) {
        return switch (mark) {
            case '+' -> Ink.BASE.tone(1);
            case '-' -> Ink.BASE.tone(-1);
            case 'o' -> Ink.TRIM.tone(-2);
            case 'O' -> Ink.TRIM.tone(1);
            case 'x' -> Ink.PAINT.tone(-1);
            case 'X' -> Ink.PAINT.tone(1);
            case 'k' -> Ink.of(Ramp.IRON).tone(-2);
            case 'y' -> Ink.of(Ramp.GLOW).tone(-2);
            default -> Ink.BASE;
        };
    }
}
