package org.rowhome.citygen.art.roof;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;

/** The tide mark that a puddle has left. */
public record Stain(int radius, int variant) implements Drawing {
    @Override
    public Tile draw() {
        int size = 2 * radius + 1;
        Tile tile = new Tile(size, size);
        for (int lobe = 0; lobe < 4; lobe++) {
            Dice dice = Dice.of(variant, lobe);
            int reach = Math.max(1, radius * dice.on("reach").between(40, 62) / 100);
            int x = dice.on("x").between(reach, size - 1 - reach);
            int y = dice.on("y").between(reach, size - 1 - reach);
            for (int row = -reach; row <= reach; row++) {
                int half = (int) Math.sqrt(reach * reach - row * row + 1);
                tile.row(x - half, y + row, 2 * half + 1, Ink.BASE);
            }
        }
        return tile;
    }
}
