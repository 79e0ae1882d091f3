package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Framing;

/** All the lettering of one picture, laid out once so that its parts agree. */
public final class Captions {
    private static final String CREDIT = "© OpenStreetMap contributors";
    private static final int CANVAS_PX_PER_SCALE = 2600;
    private static final int CANVAS_PX_PER_TITLE_SCALE = 300;
    /** From this level on roofs hide the streets, and names would lie on buildings. */
    private static final int FIRST_MARGIN_LEVEL = 4;

    private static final int LIGHT = 0xFFF4D6;
    private static final int DARK = 0x1D1B2E;

    /** Light with a dark rim, which reads over anything. */
    private final List<Lettering> rimmed = new ArrayList<>();
    /** In one colour, on the background. */
    private final List<Lettering> plain = new ArrayList<>();

    private final Palette palette;

    /** {@code plinthPx} is the depth of the slab under a whole city, or 0 if there is none. */
    public Captions(Staging staging, Framing framing, int plinthPx) {
        PixelRect canvas = staging.camera().canvas();
        Projection projection = staging.camera().projection();
        int scale = 1 + Math.min(2, canvas.width() / CANVAS_PX_PER_SCALE);
        Layout layout = new Layout(canvas, scale);
        palette = staging.palette();
        List<Lettering> inCorners = plinthPx > 0 && !palette.transparent() ? plain : rimmed;
        if (framing.credit()) {
            inCorners.add(new Lettering(
                    CREDIT,
                    canvas.right() - Lettering.width(CREDIT, scale) / 2 - 4 * scale,
                    canvas.bottom() - 7 * scale,
                    0,
                    scale));
        }
        String title = framing.title();
        if (title != null) {
            int large = Math.max(
                    1,
                    Math.min(
                            canvas.width() / CANVAS_PX_PER_TITLE_SCALE,
                            canvas.width() / 3 / Lettering.width(title, 1)));
            inCorners.add(new Lettering(
                    title,
                    canvas.left() + Lettering.width(title, large) / 2 + 10 * large,
                    canvas.top() + 12 * large,
                    0,
                    large));
        }
        inCorners.forEach(layout::claim);
        List<Lettering> inMargin = framing.labels() && plinthPx > 0 && projection.level() >= FIRST_MARGIN_LEVEL
                ? new MarginLabels(layout, scale).place(staging.city(), projection, plinthPx)
                : List.of();
        inCorners.addAll(inMargin);
        if (framing.labels() && inMargin.isEmpty()) {
            rimmed.addAll(new StreetLabels(layout, scale).place(staging.city(), projection));
        }
    }

    /** {@code picture} shows {@code area} of the world's pixels. */
    public void writeOn(Picture picture, PixelRect area) {
        if (rimmed.isEmpty() && plain.isEmpty()) {
            return;
        }
        int dark = palette.nearest(DARK);
        int light = palette.nearest(LIGHT);
        for (Lettering lettering : rimmed) {
            lettering.drawOn(picture, area, 1, dark);
            lettering.drawOn(picture, area, 0, light);
        }
        int backgroundGreen = palette.colours().getFirst() >> 8 & 255;
        plain.forEach(lettering -> lettering.drawOn(picture, area, 0, backgroundGreen > 127 ? dark : light));
    }
}
