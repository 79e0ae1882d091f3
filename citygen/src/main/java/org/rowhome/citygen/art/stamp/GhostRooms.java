package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** A party wall from the neighbour's side: two storeys of wallpaper between joists, with a chimney breast and a stair. */
public record GhostRooms(int variant) implements Drawing {
    public static final int VARIANTS = 4;

    private static final int STOREY_PX = 62;
    private static final List<Ramp> PAPERS =
            List.of(Ramp.STUCCO, Ramp.SIDEWALK, Ramp.STONE, Ramp.SILVER, Ramp.WHITE, Ramp.CONCRETE);
    private static final List<Ramp> PICTURES = List.of(Ramp.TEAL, Ramp.RED, Ramp.BLUE, Ramp.GREEN);

    @Override
    public Tile draw() {
        Tile tile = new Tile(216, 2 * STOREY_PX).fill(Inks.WALL);
        Ink wood = Ink.of(Ramp.WOOD).tone(-1);
        for (int storey = 0; storey < 2; storey++) {
            int y = storey * STOREY_PX;
            for (int room = 0; room < 3; room++) {
                Dice dice = Dice.of(variant, storey * 3L + room);
                int x = room * 72 + 4;
                Ink paper = Ink.of(dice.pick(PAPERS)).tone(-1);
                tile.rect(x, y, 68, 54, paper)
                        .rect(x, y, 68, 3, paper.tone(-1))
                        .row(x, y + 15, 68, paper.tone(-1))
                        .rect(x, y + 52, 68, 2, paper.tone(-1));
                if ((room + storey + variant) % 3 == 0) {
                    tile.bar(x + 20, y, 54, paper.tone(-1))
                            .bar(x + 47, y, 54, paper.tone(-1))
                            .rect(x + 23, y, 22, 20, paper.tone(1));
                    tile.rect(x + 28, y, 12, 14, Inks.WALL.tone(-2)).rect(x + 22, y + 20, 24, 2, wood);
                } else {
                    int left = x + dice.on("picture").between(8, 46);
                    tile.rect(left, y + 28, 13, 11, wood)
                            .rect(
                                    left + 1,
                                    y + 29,
                                    11,
                                    9,
                                    Ink.of(dice.on("picture").pick(PICTURES)))
                            .rect(left + 1, y + 34, 11, 4, paper.tone(1));
                }
            }
            for (int x = 2; x < tile.width(); x += 9) {
                tile.rect(x, y + 55, 3, 4, wood.tone(-1));
            }
            tile.rect(0, y + 60, tile.width(), 2, wood);
        }
        return tile;
    }
}
