package org.rowhome.renderer.image;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The colours of a picture, as 0xRRGGBB, fixed before it is drawn. The first is the background.
 *
 * @param transparent whether the background is
 */
public record Palette(List<Integer> colours, boolean transparent) {
    private static final int CUBE_SIDE = 6;
    private static final int GREYS = 38;

    /** What {@code debug.frag} draws with. */
    public static Palette forDebugging() {
        List<Integer> colours = new ArrayList<>(List.of(0));
        for (int i = 0; i < CUBE_SIDE * CUBE_SIDE * CUBE_SIDE; i++) {
            colours.add(
                    ((i / (CUBE_SIDE * CUBE_SIDE)) << 16 | (i / CUBE_SIDE % CUBE_SIDE) << 8 | (i % CUBE_SIDE)) * 51);
        }
        for (int i = 0; i < GREYS; i++) {
            colours.add((33 + i * 6) * 0x010101);
        }
        return new Palette(colours, false);
    }

    /** The entry, other than the background, whose channels are nearest to a colour's. */
    public int nearest(int rgb) {
        return IntStream.range(1, colours.size())
                .boxed()
                .min(Comparator.comparingInt(entry -> IntStream.of(0, 8, 16)
                        .map(shift -> Math.abs((colours.get(entry) >> shift & 255) - (rgb >> shift & 255)))
                        .sum()))
                .orElseThrow();
    }
}
