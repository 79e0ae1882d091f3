package org.rowhome.citygen.export.gltf;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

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
    private final byte[] texels;
    /** The next free column and the bottom row of the open shelf of each height. */
    private final Map<Integer, int[]> shelves = new HashMap<>();

    private final IndexColorModel colours;
    private int shelvesTop;

    Sheet(int number, Use use, int width, int height, IndexColorModel colours) {
        this.number = number;
        this.use = use;
        this.width = width;
        this.height = height;
        this.colours = colours;
        texels = new byte[width * height];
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
        if (use != Use.PATTERN) {
            return use != Use.COLOURS;
        }
        return IntStream.range(0, texels.length).anyMatch(i -> texels[i] == 0);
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

    void set(int x, int y, int colour) {
        texels[(height - 1 - y) * width + x] = (byte) colour;
    }

    public byte[] png() {
        var raster = Raster.createInterleavedRaster(
                new DataBufferByte(texels, texels.length), width, height, width, 1, new int[] {0}, null);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(new BufferedImage(colours, raster, false, null), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
