package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.Tiles;

/** A drawing as it is seen from behind. */
public record Mirrored(Drawing front) implements Drawing {
    @Override
    public Tile draw() {
        return flipped(Tiles.of(front, 0));
    }

    @Override
    public Tile drawReduced(int level) {
        return flipped(Tiles.of(front, level));
    }

    private static Tile flipped(Tile tile) {
        Tile flipped = new Tile(tile.width(), tile.height());
        for (int y = 0; y < tile.height(); y++) {
            for (int x = 0; x < tile.width(); x++) {
                flipped.dot(tile.width() - 1 - x, y, tile.at(x, y));
            }
        }
        return flipped;
    }
}
