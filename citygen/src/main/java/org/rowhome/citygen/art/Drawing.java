package org.rowhome.citygen.art;

/** A recipe for a tile. Equal recipes give equal tiles, so make one a record or an enum. The commonest
 * spell out {@code equals} and {@code hashCode}, because a record's own are slow until a run is long. */
public interface Drawing {
    /** At full density. */
    Tile draw();

    /** At a density of 16 halved {@code level} times, from 1 up. */
    default Tile drawReduced(int level) {
        return Tiles.of(this, 0).reduced(1 << level);
    }
}
