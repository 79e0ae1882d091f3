package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** What hangs behind a window. */
public enum Dressing {
    BARE,
    BLIND,
    LOW_BLIND,
    CURTAINS,
    NETS,
    PLANT,
    OPEN;

    /** Over the glass and under the glazing bars. */
    void draw(Tile tile, int x, int y, int width, int height) {
        Ink linen = Inks.indoors(Ramp.STUCCO, -1);
        switch (this) {
            case BLIND, LOW_BLIND -> {
                int drop = this == BLIND ? height / 3 : height * 3 / 5;
                tile.rect(x, y + height - drop, width, drop, linen).row(x, y + height - drop, width, linen.tone(-1));
            }
            case CURTAINS -> {
                for (int row = 0; row < height; row++) {
                    int reach = Math.min(width / 2, 3 + Math.max(0, row - height / 3) * width / (2 * height));
                    tile.row(x, y + row, reach, linen).row(x + width - reach, y + row, reach, linen);
                }
            }
            case NETS -> {
                for (int column = 0; column < width; column++) {
                    tile.rect(x + column, y, 1, height / 2, Inks.indoors(Ramp.SILVER, column % 3 == 0 ? -2 : -1));
                }
            }
            case PLANT -> {
                Ink leaf = Ink.of(Ramp.GREEN).tone(1);
                tile.rect(x + 3, y + 1, 3, 3, Ink.of(Ramp.BRICK).tone(1))
                        .rect(x + 2, y + 5, 5, 2, leaf)
                        .rect(x + 3, y + 4, 2, 5, leaf.tone(1));
            }
            case OPEN -> tile.rect(x, y, width, height / 2, Inks.indoors(Ramp.IRON, -3));
            case BARE -> {}
        }
    }
}
