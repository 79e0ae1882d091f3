package org.rowhome.citygen.export.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.file.PngStream;

/** One texture and its material: palette indices, with (0, 0) at the bottom left and 0 for clear. */
public final class Sheet {
    /** What a sheet holds, which decides how it is sampled. */
    enum Use {
        /** A texel for each colour. */
        COLOURS,
        /** One tile that repeats both ways. */
        PATTERN,
        /** Stamps that are used one at a time. */
        STAMPS,
        /** Stamps side by side, which repeat with the sheet's height. */
        STRIPS,
        /** Sprites, seen from both sides. */
        CARDS
    }

    private final int number;
    private final Use use;
    private final int width;
    private final int height;
    private final boolean gaps;
    private final List<Integer> colours;
    private final List<Consumer<Canvas>> painters = new ArrayList<>();
    private byte @Nullable [] png;
    /** The next free column and the bottom row of the open shelf of each height. */
    private final Map<Integer, int[]> shelves = new HashMap<>();

    private int shelvesTop;

    Sheet(int number, Use use, int width, int height, boolean gaps, List<Integer> colours) {
        this.number = number;
        this.use = use;
        this.width = width;
        this.height = height;
        this.colours = colours;
        this.gaps = gaps;
    }

    public String name() {
        return use.name().toLowerCase(Locale.ROOT) + "-" + number;
    }

    Use use() {
        return use;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    boolean hasGaps() {
        return gaps;
    }

    /** The column and row of a free place on a shelf of a height; null if the sheet is full. */
    int @Nullable [] reserve(int across, int shelfHeight) {
        int[] shelf = shelves.get(shelfHeight);
        if (shelf == null || shelf[0] + across > width) {
            if (across > width || shelvesTop + shelfHeight > height) {
                return null;
            }
            shelf = new int[] {0, shelvesTop};
            shelves.put(shelfHeight, shelf);
            shelvesTop += shelfHeight;
        }
        int[] place = shelf.clone();
        shelf[0] += across;
        return place;
    }

    /** Painting waits until the sheet is encoded, which is done on other threads. */
    void paint(Consumer<Canvas> painter) {
        painters.add(painter);
    }

    /** Nothing more will be painted, so encoding can begin. */
    void finish() {
        ForkJoinPool.commonPool().execute(this::png);
    }

    /** Ends the sheet. */
    public synchronized byte[] png() {
        if (png == null) {
            Canvas canvas = new Canvas();
            painters.forEach(painter -> painter.accept(canvas));
            png = encode(canvas.rows);
            painters.clear();
        }
        return png;
    }

    /** The texels, while they are painted. */
    final class Canvas {
        /** As a PNG has them: from the top, with a byte before each that says it is unfiltered. */
        private final byte[] rows = new byte[(1 + width) * height];

        void set(int x, int y, int colour) {
            rows[(height - 1 - y) * (1 + width) + 1 + x] = (byte) colour;
        }
    }

    private byte[] encode(byte[] rows) {
        return AtomicFile.Content.inMemory(bytes -> {
            try (PngStream file = new PngStream(bytes, width, height, colours, true, Map.of(), Deflater.BEST_SPEED)) {
                file.write(rows);
                file.finish();
            }
        });
    }
}
