package org.rowhome.renderer.scene;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.rowhome.citygen.art.Tile;
import org.rowhome.renderer.gl.Texture;

/** Every tile in use, packed on shelves in one texture. */
final class Atlas implements AutoCloseable {
    private static final int SIZE = 2048;
    private static final int SHELF_STEP = 8;

    /** Thrown when a tile does not fit. Emptying the scene's caches, or drawing less at once, makes room. */
    static final class FullException extends RuntimeException {}

    private final Texture texture = new Texture(Texture.Format.WORD, SIZE, SIZE);
    private final IdentityHashMap<Tile, Integer> places = new IdentityHashMap<>();
    private final Map<Integer, Integer> nextPlaceByShelfHeight = new HashMap<>();
    private int shelvesHeight;

    Texture texture() {
        return texture;
    }

    /** Where the tile is: x in the low half, and y in the high. */
    int place(Tile tile) {
        return places.computeIfAbsent(tile, this::add);
    }

    void clear() {
        places.clear();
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
        texture.write(place & 0xFFFF, place >> 16, tile.width(), tile.height(), tile.texels());
        return place;
    }

    @Override
    public void close() {
        texture.close();
    }
}
