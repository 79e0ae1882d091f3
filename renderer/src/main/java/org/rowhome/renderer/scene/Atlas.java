package org.rowhome.renderer.scene;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.renderer.gl.Texture;

/** Every tile in use, packed on shelves in one texture. Each texel has its own ink, and the next one to the right. */
final class Atlas implements AutoCloseable {
    private static final int SIZE = 2048;
    private static final int SHELF_STEP = 8;

    /** Thrown when a tile does not fit. Emptying the atlas, or drawing less at once, makes room. */
    static final class FullException extends RuntimeException {}

    /** {@code place} is where a tile is: x in the low half, and y in the high. */
    record Slot(int place, boolean holdsWater) {}

    private final Texture texture = new Texture(Texture.Format.TWO_WORDS, SIZE, SIZE);
    private final IdentityHashMap<Tile, Slot> slots = new IdentityHashMap<>();
    private final Map<Integer, Integer> nextPlaceByShelfHeight = new HashMap<>();
    private int shelvesHeight;

    Texture texture() {
        return texture;
    }

    Slot slot(Tile tile) {
        return slots.computeIfAbsent(tile, unplaced -> new Slot(add(unplaced), unplaced.holds(Ink.Flag.WATER)));
    }

    void clear() {
        slots.clear();
        nextPlaceByShelfHeight.clear();
        shelvesHeight = 0;
    }

    private int add(Tile tile) {
        int shelfHeight = (tile.height() + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
        int place = nextPlaceByShelfHeight.getOrDefault(shelfHeight, SIZE);
        if ((place & 0xFFFF) + tile.width() > SIZE) {
            if (shelvesHeight + shelfHeight > SIZE || tile.width() > SIZE) {
                throw new FullException();
            }
            place = shelvesHeight << 16;
            shelvesHeight += shelfHeight;
        }
        nextPlaceByShelfHeight.put(shelfHeight, place + tile.width());
        texture.write(place & 0xFFFF, place >> 16, tile.width(), tile.height(), withNeighbours(tile));
        return place;
    }

    private static int[] withNeighbours(Tile tile) {
        int[] inks = tile.texels();
        int[] pairs = new int[2 * inks.length];
        for (int row = 0; row < inks.length; row += tile.width()) {
            for (int x = 0; x < tile.width(); x++) {
                pairs[2 * (row + x)] = inks[row + x];
                pairs[2 * (row + x) + 1] = inks[x + 1 < tile.width() ? row + x + 1 : row];
            }
        }
        return pairs;
    }

    @Override
    public void close() {
        texture.close();
    }
}
