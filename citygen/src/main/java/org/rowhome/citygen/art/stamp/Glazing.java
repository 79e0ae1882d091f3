package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** The glass and bars inside one opening, whose bottom left corner is at (x, y). */
record Glazing(Tile tile, int x, int y, int width, int height) {
    private static final List<Ramp> STAINS =
            List.of(Ramp.BLUE, Ramp.BLUE, Ramp.RED, Ramp.YELLOW, Ramp.TEAL, Ramp.BLUE, Ramp.PLUM);

    void draw(BuildingType.Window kind, Dressing dressing) {
        glass();
        dressing.draw(tile, x, y, width, height);
        Ink bar = Inks.FRAME.tone(-1);
        switch (kind) {
            case SMALL_PANES -> {
                grid(width < 12 ? 2 : (width + 1) / 4 - width / 18, height < 27 ? 4 : height / 14 * 2, bar.tone(-1));
                meetingRail(height / 2);
            }
            case SASH -> {
                tile.bar(x + width / 2, y + (width > 13 ? 0 : height / 2), width > 13 ? height : height / 2, bar);
                meetingRail(height / 2);
            }
            case CASEMENT -> {
                grid(2, Math.max(1, height / 9), bar.tone(-1));
                tile.bar(x + width / 2, y, height, Inks.FRAME);
                if (height > 28) {
                    meetingRail(height * 3 / 4);
                }
            }
            case INDUSTRIAL -> {
                grid(Math.max(2, width / 6), Math.max(2, height / 8), bar.tone(-1));
                meetingRail(height * (height / 8 - 1) / Math.max(2, height / 8));
            }
            case PICTURE -> tile.bar(x + width / 3, y, height, bar).row(x, y + height / 4, width / 3, bar);
            case STAINED -> stained();
            default -> grid(2, 1, bar);
        }
        Inks.border(tile, x, y, width, height, kind == BuildingType.Window.STAINED ? Inks.TRIM : Inks.FRAME);
        tile.row(x, y + height - 1, width, Inks.FRAME.tone(-2));
    }

    /** Darker below, where it mirrors the street, with the sky above and one glint across. */
    void glass() {
        tile.rect(x, y, width, height, Inks.GLASS);
        for (int column = 0; column < width; column++) {
            int from = Math.min(height, height * 2 / 5 + column * 3 / 4);
            tile.rect(x + column, y + from, 1, height - from, Inks.GLASS.tone(1));
            tile.rect(x + column, y + from + 4, 1, Math.min(4, height - from - 4), Inks.GLASS.tone(2));
        }
        tile.rect(x, y + height - 2, width, 2, Inks.GLASS.tone(-1));
    }

    private void grid(int columns, int rows, Ink ink) {
        for (int row = 1; row < rows; row++) {
            tile.row(x, y + row * height / rows, width, ink);
        }
        for (int column = 1; column < columns; column++) {
            tile.bar(x + (column * (width - 1) + columns / 2) / columns, y, height, ink);
        }
    }

    private void meetingRail(int at) {
        tile.row(x, y + at, width, Inks.FRAME);
    }

    private void stained() {
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int off = Math.abs(column - width / 2);
                Ink pane = Inks.indoors(
                        Dice.of((row + off) / 5, (row - off + width) / 5).pick(STAINS), -1);
                boolean lead = (row + off) % 5 == 0 || (row - off + width) % 5 == 0;
                tile.dot(x + column, y + row, lead ? Inks.indoors(Ramp.BLUE, -3) : pane);
            }
        }
        tile.bar(x + width / 2, y, height, Inks.TRIM.tone(-1)).row(x, y + height * 2 / 3, width, Inks.TRIM.tone(-1));
    }
}
