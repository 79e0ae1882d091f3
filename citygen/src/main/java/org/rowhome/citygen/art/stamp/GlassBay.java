package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/**
 * One bay of one storey, for the glazings that fill their bay. It repeats with no gap.
 *
 * @param sky how many steps lighter the glass is for what it mirrors
 */
public record GlassBay(BuildingType.Window kind, int width, int height, int sky) implements Drawing {
    /** The wall that an open deck's cars stand behind. */
    public static final int PARAPET_PX = 20;

    @Override
    public Tile draw() {
        return drawReduced(0);
    }

    @Override
    public Tile drawReduced(int level) {
        int across = Math.max(2, (width + (1 << level) / 2) >> level);
        int up = Math.max(2, (height + (1 << level) / 2) >> level);
        Tile tile = new Tile(across, up);
        boolean curtain = kind == BuildingType.Window.CURTAIN_WALL;
        int sill = Math.max(
                1, kind == BuildingType.Window.OPEN_DECK ? PARAPET_PX >> level : curtain ? up / 4 : up * 3 / 10);
        int glazed = up - sill - (curtain ? 0 : up / 7);
        if (kind == BuildingType.Window.OPEN_DECK) {
            Ink dark = Ink.of(Ramp.IRON).tone(-2);
            tile.rect(0, sill, across, glazed, dark)
                    .rect(0, sill, across, glazed / 2, dark.tone(1))
                    .row(0, sill - 1, across, Inks.WALL.tone(1));
            if (level < 2) {
                tile.rect(0, sill / 2, across, 2 >> level, Inks.PAINT)
                        .row(
                                across / 2 - 3,
                                sill + glazed - 3,
                                8 >> level,
                                Ink.of(Ramp.GLOW).tone(1).with(Ink.Flag.GLOWS));
            }
            return tile;
        }
        Ink glass = Inks.GLASS.tone(sky + (curtain ? 3 : 2));
        tile.rect(0, sill, across, glazed, glass)
                .rect(0, sill + glazed - glazed / 8, across, glazed / 8, glass.tone(-1));
        if (curtain) {
            tile.rect(0, 0, across, sill, Inks.WALL.tone(sky - 1));
        }
        if (level < 2) {
            for (int i = 0; i < across / 3; i++) {
                tile.rect(2 + i, sill + glazed / 2 + i, 1, Math.min(5 >> level, glazed / 2 - i - 2), glass.tone(1));
            }
            tile.bar(across / 2, sill, glazed, curtain ? glass.tone(-1) : Inks.FRAME.tone(-1))
                    .row(0, sill - 1, across, Inks.WALL.tone(1));
        }
        return across < 4
                ? tile
                : tile.bar(0, curtain ? 0 : sill, curtain ? up : glazed, level < 2 ? Inks.FRAME : glass.tone(-1));
    }
}
