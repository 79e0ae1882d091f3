package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.SignStyle;

/** A flag hanging from a staff that slants up from the wall on its left. */
public record FlagStamp(SignStyle.Flag flag) implements Drawing {
    private static final int WIDTH = 18;

    private static final List<Ramp> RAINBOW =
            List.of(Ramp.PLUM, Ramp.BLUE, Ramp.GREEN, Ramp.YELLOW, Ramp.WOOD, Ramp.RED);

    @Override
    public Tile draw() {
        Tile tile = new Tile(WIDTH, 28);
        for (int x = 0; x < WIDTH; x++) {
            int staff = 14 + x * 2 / 3;
            tile.dot(x, staff, x == WIDTH - 1 ? Inks.BRASS : Inks.WHITE);
            for (int down = 1; x >= 4 && x < 16 && down <= 16; down++) {
                tile.dot(x, staff - down, cloth(x - 4, down).with(Ink.Flag.UNLINED));
            }
        }
        return tile;
    }

    private Ink cloth(int x, int down) {
        return switch (flag) {
            case STARS_AND_STRIPES ->
                x >= 6 && down <= 7
                        ? (x % 2 == 1 && down % 3 == 2 ? Inks.WHITE : Ink.of(Ramp.BLUE))
                        : x / 2 % 2 == 0 ? Ink.of(Ramp.RED) : Inks.WHITE.tone(1);
            case RAINBOW -> Ink.of(RAINBOW.get(x / 2)).tone(1);
            case TRIBAND ->
                down > 5 && down < 12 ? Inks.BRASS : Ink.of(Ramp.BLUE).tone(1);
            case BANNER -> Math.abs(x - 5.5) + Math.abs(down - 8) < 4 ? Inks.BRASS : Inks.PAINT;
        };
    }
}
