package org.rowhome.renderer.present;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Lens;
import org.rowhome.renderer.shot.Shot;

/** Turns palette indices into colours, enlarges them, and lays the lens and panels over them. */
public final class Presenter implements AutoCloseable {
    /** How far the lens looks from a pixel, in canvas pixels. Even, so that all parts halve on the same grid. */
    public static final int APRON_PX = 12;

    private static final int PALETTE_SIZE = 256;
    private static final double FULL_GRAIN = 0.12;
    private static final double BLOOMS_ABOVE_DIMMEST = 150;

    private final Variants colour = new Variants("rect.vert", "colour.frag", "");
    private final Variants haze = new Variants("screen.vert", "haze.frag", "");
    private final Variants present = new Variants("screen.vert", "present.frag", "");
    private final Variants paste = new Variants("paste.vert", "paste.frag", "");
    private final Rects rects = new Rects();
    private final Set<Boolean> warmedWithLens = new HashSet<>();
    private IdentityHashMap<int[], Texture> panels = new IdentityHashMap<>();
    private @Nullable Palette loaded;
    private final Texture palette = new Texture(Texture.Format.COLOUR, PALETTE_SIZE, 1);
    private final Framebuffer window;
    private Stage stage = new Stage(1, 1);

    public Presenter() {
        this(Framebuffer.window());
    }

    Presenter(Framebuffer window) {
        this.window = window;
    }

    /** Takes a canvas, with its margin, that is already on the GPU and differs from the last in some parts. */
    public void load(Texture indices, PixelRect canvas, List<PixelRect> changed, Palette colours) {
        int width = canvas.width();
        int height = canvas.height();
        if (stage.width != width || stage.height != height) {
            stage.close();
            stage = new Stage(width, height);
        }
        if (!colours.equals(loaded)) {
            loaded = colours;
            palette.write(0, 0, colours.colours().size(), 1, withBrightness(colours));
        }
        colour.with(Set.of())
                .set("indices", 0, indices)
                .set("palette", 1, palette)
                .set("targetSize", width, height);
        stage.toColours.beginFlat(0, 0, width, height);
        rects.draw(changed);
    }

    public void load(Picture picture) {
        try (Texture indices = new Texture(Texture.Format.BYTE, picture.width(), picture.height())) {
            indices.write(picture.width(), picture.height(), picture.indices());
            PixelRect all = new PixelRect(0, 0, picture.width(), picture.height());
            load(indices, all, List.of(all), picture.palette());
        }
    }

    /** Shows the loaded canvas in the current window, with its middle moved by some of its pixels, rounded to the screen's. */
    public void show(Screen screen, Shot.Pan slide) {
        double zoom = screen.zoom();
        double left = (stage.width >> 1) + (Math.round(slide.right() * zoom) - (screen.width() >> 1)) / zoom;
        double top = (stage.height >> 1) + (Math.round(slide.down() * zoom) - (screen.height() >> 1)) / zoom;
        boolean gliding = zoom != Math.rint(zoom);
        warmUpGlide(screen.lens());
        stage.colours.smooth(gliding || screen.lens().isOn());
        if (gliding || screen.lens().isOn()) {
            veil(screen.lens(), screen.focus(), left, top, screen.width() / zoom, screen.height() / zoom);
            enlarging(screen.lens(), gliding, 0, 0)
                    .set("toCanvas", (float) (1 / zoom), (float) (-1 / zoom), (float) left, (float)
                            (top + screen.height() / zoom));
            window.fill(screen.width(), screen.height());
        } else {
            pasting(
                    stage.colours,
                    left / stage.width,
                    top / stage.height,
                    screen.width() / zoom / stage.width,
                    screen.height() / zoom / stage.height);
            window.paste(0, 0, screen.width(), screen.height());
        }
        IdentityHashMap<int[], Texture> before = panels;
        panels = new IdentityHashMap<>();
        for (Panel panel : screen.panels()) {
            Texture kept = before.remove(panel.argb());
            pasting(panels.computeIfAbsent(panel.argb(), _ -> kept == null ? upload(panel) : kept), 0, 0, 1, 1);
            int height = panel.height() * panel.scale();
            window.cover(panel.left(), screen.height() - panel.top() - height, panel.width() * panel.scale(), height);
        }
        before.values().forEach(Texture::close);
    }

    /**
     * A part of a still, without its apron, enlarged and seen through the lens, as rows of 0xAARRGGBB.
     *
     * @param whole the whole canvas, counted from the corner of the part inside its apron
     */
    public int[] develop(Picture part, Lens lens, Focus focus, int scale, PixelRect whole) {
        load(part);
        stage.colours.smooth(true);
        int width = (stage.width - 2 * APRON_PX) * scale;
        int height = (stage.height - 2 * APRON_PX) * scale;
        veil(lens, focus, whole.left() + APRON_PX, whole.top() + APRON_PX, whole.width(), whole.height());
        try (Texture print = new Texture(Texture.Format.COLOUR, width, height);
                Framebuffer target = new Framebuffer().colour(print)) {
            enlarging(lens, false, -whole.left() * scale, -whole.top() * scale)
                    .set("toCanvas", 1f / scale, 1f / scale, (float) APRON_PX, (float) APRON_PX);
            target.fill(width, height);
            return target.readColours(width, height);
        }
    }

    /** Or the zoom at the first doorstep would stall while its shader is compiled. */
    private void warmUpGlide(Lens lens) {
        if (warmedWithLens.add(lens.isOn())) {
            stage.colours.smooth(true);
            enlarging(lens, true, 0, 0);
            window.fill(1, 1);
        }
    }

    private void veil(Lens lens, Focus focus, double left, double top, double width, double height) {
        if (!lens.isOn()) {
            return;
        }
        haze.with(Set.of())
                .set("source", 0, stage.colours)
                .set("targetSize", stage.halfWidth(), stage.halfHeight())
                .set("sourceScale", 2.0 * stage.halfWidth() / stage.width, 2.0 * stage.halfHeight() / stage.height);
        stage.toAcross.fill(stage.halfWidth(), stage.halfHeight());
        haze.with(Set.of("SECOND_RUN"))
                .set("source", 0, stage.across)
                .set("targetSize", stage.halfWidth(), stage.halfHeight())
                .set("sourceScale", 1.0, 1.0)
                .set(
                        "focusLow",
                        focus.low().x(),
                        focus.low().y(),
                        focus.low().z(),
                        focus.low().w())
                .set(
                        "focusHigh",
                        focus.high().x(),
                        focus.high().y(),
                        focus.high().z(),
                        focus.high().w())
                .set("focus", new Vector3d(width / 2, height / 2, focus.share()))
                .set("toFrame", (float) (4 / width), (float) (4 / height), (float) (-2 * left / width - 1), (float)
                        (-2 * top / height - 1))
                .set("strengths", (float) lens.blur(), (float) lens.vignette(), (float) lens.bloom(), (float)
                        lens.halation());
        stage.toHaze.fill(stage.halfWidth(), stage.halfHeight());
    }

    private Program enlarging(Lens lens, boolean gliding, int left, int top) {
        return present.with(Set.of(lens.isOn() ? "LENS" : "BARE", gliding ? "GLIDE" : "REST"))
                .set("colours", 0, stage.colours)
                .set("haze", 1, stage.haze)
                .set("toHaze", 0.5 / stage.halfWidth(), 0.5 / stage.halfHeight())
                .set("grain", new Vector3d(lens.grain() * FULL_GRAIN, left, top));
    }

    private void pasting(Texture picture, double left, double top, double width, double height) {
        paste.with(Set.of()).set("picture", 0, picture).set("part", (float) left, (float) top, (float) width, (float)
                height);
    }

    private static Texture upload(Panel panel) {
        Texture texture = new Texture(Texture.Format.COLOUR, panel.width(), panel.height());
        texture.write(0, 0, panel.width(), panel.height(), panel.argb());
        return texture;
    }

    /** Alpha says how much a colour blooms: by how far it outshines the palette's middle, so windows do at night. */
    private static int[] withBrightness(Palette palette) {
        int[] lumas =
                palette.colours().stream().mapToInt(Presenter::luma).sorted().toArray();
        double threshold = Math.clamp(lumas[lumas.length / 2] * 1.9, BLOOMS_ABOVE_DIMMEST, 235);
        return palette.colours().stream()
                .mapToInt(rgb -> rgb | (int) Math.clamp((luma(rgb) - threshold) * 5, 0, 255) << 24)
                .toArray();
    }

    private static int luma(int rgb) {
        return ((rgb >> 16 & 255) * 77 + (rgb >> 8 & 255) * 150 + (rgb & 255) * 29) >> 8;
    }

    @Override
    public void close() {
        List.of(colour, haze, present, paste).forEach(Variants::close);
        panels.values().forEach(Texture::close);
        stage.close();
        rects.close();
        window.close();
        palette.close();
    }
}
