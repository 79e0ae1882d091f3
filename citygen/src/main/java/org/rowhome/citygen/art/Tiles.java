package org.rowhome.citygen.art;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import it.unimi.dsi.fastutil.HashCommon;
import org.jspecify.annotations.Nullable;

/** Draws each tile once. */
public final class Tiles {
    private static final int MAX_TEXELS = 8 << 20;
    private static final int RECENT = 2048;

    private record Key(Drawing drawing, int level) {}

    private record Drawn(Drawing drawing, int level, Tile tile) {}

    private static final Cache<Key, Tile> DRAWN = Caffeine.newBuilder()
            .maximumWeight(MAX_TEXELS)
            .<Key, Tile>weigher((key, tile) -> tile.width() * tile.height())
            .executor(Runnable::run)
            .build();

    /** The last tile asked for with each hash, since the cache's bookkeeping costs more than a face does. Threads may race, and any entry is right. */
    private static final @Nullable Drawn[] LATEST = new Drawn[RECENT];

    private Tiles() {}

    public static Tile of(Drawing drawing, int level) {
        int slot = HashCommon.mix(drawing.hashCode() + level) & (RECENT - 1);
        Drawn latest = LATEST[slot];
        if (latest == null || latest.level() != level || !latest.drawing().equals(drawing)) {
            latest = new Drawn(drawing, level, cached(drawing, level));
            LATEST[slot] = latest;
        }
        return latest.tile();
    }

    private static Tile cached(Drawing drawing, int level) {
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
