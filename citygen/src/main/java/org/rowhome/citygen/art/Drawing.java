package org.rowhome.citygen.art;

/** A recipe for a tile. Equal recipes give equal tiles, so make one a record or an enum. */
public interface Drawing {
    /** At full density. */
    Tile draw();

    /** At a density of 16 halved {@code level} times, from 1 up. */
    default Tile drawReduced(int level) {
        return Tiles.of(this, 0).reduced(1 << level);
    }
}
