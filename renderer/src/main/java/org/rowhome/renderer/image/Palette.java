package org.rowhome.renderer.image;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.style.Style;

/** The colours of a picture, as 0xRRGGBB, fixed before it is drawn: the background, and then each ramp's steps. */
public record Palette(List<Integer> colours) {
    private static final int BACKGROUND = 0x1D1B2E;

    public static Palette of(Style style) {
        List<Integer> colours = new ArrayList<>(List.of(BACKGROUND));
        style.ramps().values().forEach(ramp -> ramp.forEach(hex -> colours.add(Integer.parseInt(hex, 16))));
        return new Palette(colours);
    }
}
