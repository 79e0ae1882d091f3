package org.rowhome.citygen.art;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

/** Draws each tile once. */
public final class Tiles {
    private static final int MAX_TEXELS = 4 << 20;

    private record Key(Drawing drawing, int level) {}

    private static final Cache<Key, Tile> DRAWN = Caffeine.newBuilder()
            .maximumWeight(MAX_TEXELS)
            .<Key, Tile>weigher((key, tile) -> tile.width() * tile.height())
            .executor(Runnable::run)
            .build();

    private Tiles() {}

    public static Tile of(Drawing drawing, int level) {
        Key key = new Key(drawing, level);
        Tile tile = DRAWN.getIfPresent(key);
        if (tile == null) {
            // Not computed inside the cache, because a reduced tile asks for the full one.
            tile = level == 0 ? drawing.draw() : drawing.drawReduced(level);
            DRAWN.put(key, tile);
        }
        return tile;
    }
}
