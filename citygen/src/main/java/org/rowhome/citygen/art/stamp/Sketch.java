package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** Small pictures written as text, top row first. A full stop is nothing; a capital is lighter than its small letter. */
final class Sketch {
    private Sketch() {}

    static Tile of(String rows) {
        List<String> lines = rows.lines().toList();
        Tile tile = new Tile(lines.getFirst().length(), lines.size());
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                tile.dot(x, lines.size() - 1 - y, ink(lines.get(y).charAt(x)));
            }
        }
        return tile;
    }

    /** Lays one tile over another, with its bottom left corner at (x, y). */
    static Tile paste(Tile onto, int x, int y, Tile picture) {
        for (int row = 0; row < picture.height(); row++) {
            for (int column = 0; column < picture.width(); column++) {
                Ink ink = picture.at(column, row);
                if (ink.bits() != 0) {
                    onto.dot(x + column, y + row, ink);
                }
            }
        }
        return onto;
    }

    private static Ink ink(char letter) {
        Ink ink = switch (Character.toLowerCase(letter)) {
            case '.' -> Ink.CLEAR;
            case '#' -> Inks.IRON;
            case '-' -> Inks.WALL.tone(-1);
            case '*' -> Ink.of(Ramp.GLOW).tone(3).with(Ink.Flag.GLOWS);
            case 'p' -> Inks.PAINT;
            case 't' -> Inks.TRIM;
            case 'w' -> Inks.WHITE;
            case 's' -> Ink.of(Ramp.SILVER);
            case 'r' -> Ink.of(Ramp.RED);
            case 'y' -> Ink.of(Ramp.YELLOW);
            case 'g' -> Ink.of(Ramp.GREEN).tone(1);
            case 'b' -> Ink.of(Ramp.BLUE);
            case 'o' -> Ink.of(Ramp.WOOD);
            default -> throw new IllegalArgumentException("no ink for " + letter);
        };
        return letter == '.' || letter == '#' || letter == '-' ? ink : ink.tone(Character.isUpperCase(letter) ? 1 : -1);
    }
}
