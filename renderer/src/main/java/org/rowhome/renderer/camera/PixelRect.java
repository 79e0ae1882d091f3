package org.rowhome.renderer.camera;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** A rectangle of world pixels. */
public record PixelRect(int left, int top, int width, int height) {
    /** Holds every pixel that an envelope touches. */
    public static PixelRect around(Envelope pixels) {
        return new PixelRect(
                (int) Math.floor(pixels.getMinX()),
                (int) Math.floor(pixels.getMinY()),
                (int) pixels.getWidth() + 2,
                (int) pixels.getHeight() + 2);
    }

    public int right() {
        return left + width;
    }

    public int bottom() {
        return top + height;
    }

    public PixelRect grown(int margin) {
        return new PixelRect(left - margin, top - margin, width + 2 * margin, height + 2 * margin);
    }

    public PixelRect moved(int right, int down) {
        return new PixelRect(left + right, top + down, width, height);
    }

    /** Of two that overlap. */
    public PixelRect intersection(PixelRect other) {
        int x = Math.max(left, other.left);
        int y = Math.max(top, other.top);
        return new PixelRect(x, y, Math.min(right(), other.right()) - x, Math.min(bottom(), other.bottom()) - y);
    }

    /** The smallest that holds both. */
    public PixelRect union(PixelRect other) {
        int x = Math.min(left, other.left);
        int y = Math.min(top, other.top);
        return new PixelRect(x, y, Math.max(right(), other.right()) - x, Math.max(bottom(), other.bottom()) - y);
    }

    /** What is left when one that overlaps it is taken away. */
    public List<PixelRect> without(PixelRect other) {
        PixelRect both = intersection(other);
        return Stream.of(
                        new PixelRect(left, top, width, both.top - top),
                        new PixelRect(left, both.bottom(), width, bottom() - both.bottom()),
                        new PixelRect(left, both.top, both.left - left, both.height),
                        new PixelRect(both.right(), both.top, right() - both.right(), both.height))
                .filter(strip -> strip.width > 0 && strip.height > 0)
                .toList();
    }

    public PixelRect enlarged(int scale) {
        return new PixelRect(left * scale, top * scale, width * scale, height * scale);
    }

    /** Counted from another's corner. */
    public PixelRect from(PixelRect other) {
        return moved(-other.left, -other.top);
    }

    /** Split across its longer side. */
    public List<PixelRect> halves() {
        return width > height
                ? List.of(
                        new PixelRect(left, top, width / 2, height),
                        new PixelRect(left + width / 2, top, width - width / 2, height))
                : List.of(
                        new PixelRect(left, top, width, height / 2),
                        new PixelRect(left, top + height / 2, width, height - height / 2));
    }

    public boolean overlaps(PixelRect other) {
        return left < other.right() && right() > other.left && top < other.bottom() && bottom() > other.top;
    }

    /** Cut into tiles, row by row; the last of each row and column may be smaller. */
    public List<PixelRect> tiles(int tileWidth, int tileHeight) {
        List<PixelRect> tiles = new ArrayList<>();
        for (int y = top; y < bottom(); y += tileHeight) {
            for (int x = left; x < right(); x += tileWidth) {
                tiles.add(new PixelRect(x, y, Math.min(tileWidth, right() - x), Math.min(tileHeight, bottom() - y)));
            }
        }
        return tiles;
    }
}
