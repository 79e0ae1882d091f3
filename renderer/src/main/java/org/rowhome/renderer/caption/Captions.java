package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Framing;

/** All the lettering of one picture, laid out once so that its parts agree. */
public final class Captions {
    private static final String CREDIT = "© OpenStreetMap contributors";
    private static final int CANVAS_PX_PER_SCALE = 2600;
    private static final int LETTER_COLOUR = 0xFFF4D6;
    private static final int RIM_COLOUR = 0x1D1B2E;

    private final List<Lettering> letterings = new ArrayList<>();
    private final Palette palette;

    public Captions(Staging staging, Framing framing) {
        PixelRect canvas = staging.camera().canvas();
        int scale = 1 + Math.min(2, canvas.width() / CANVAS_PX_PER_SCALE);
        StreetLabels labels = new StreetLabels(canvas, scale);
        palette = staging.palette();
        if (framing.credit()) {
            Lettering credit = new Lettering(
                    CREDIT,
                    canvas.right() - Lettering.width(CREDIT, scale) / 2 - 4 * scale,
                    canvas.bottom() - 7 * scale,
                    0,
                    scale);
            labels.claim(credit);
            letterings.add(credit);
        }
        if (framing.labels()) {
            letterings.addAll(labels.place(staging.city(), staging.camera().projection()));
        }
    }

    /** {@code picture} shows {@code area} of the world's pixels. */
    public void writeOn(Picture picture, PixelRect area) {
        if (letterings.isEmpty()) {
            return;
        }
        int rim = palette.nearest(RIM_COLOUR);
        int letter = palette.nearest(LETTER_COLOUR);
        for (Lettering lettering : letterings) {
            lettering.drawOn(picture, area, 1, rim);
            lettering.drawOn(picture, area, 0, letter);
        }
    }
}
