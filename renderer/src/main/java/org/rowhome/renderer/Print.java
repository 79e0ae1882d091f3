package org.rowhome.renderer;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.caption.Captions;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.image.PngWriter;
import org.rowhome.renderer.present.Focus;
import org.rowhome.renderer.present.Presenter;
import org.rowhome.renderer.shot.Shot;

/** One still on its way to a file: the city, the lettering over it, and the lens over both. */
final class Print {
    /** The side of a part that goes through the lens at once, in the file's pixels. */
    private static final int LENS_PART_PX = 1024;

    private final Studio studio;
    private final Shot shot;
    private final Staging staging;
    private final Captions captions;

    Print(Studio studio, City city, Shot shot) {
        this.studio = studio;
        this.shot = shot;
        Staging staged = Staging.of(city, shot, studio::prepare);
        boolean onPlinth = shot.framing().fit() && shot.framing().only() == null;
        staging = onPlinth ? staged.with(Plinth.under(city)) : staged;
        captions = new Captions(staging, shot.framing(), onPlinth ? Plinth.DEPTH_CANVAS_PX : 0);
    }

    PixelRect canvas() {
        return staging.camera().canvas();
    }

    Picture area(PixelRect area) {
        Picture picture = studio.take(staging, area);
        captions.writeOn(picture, area);
        return picture;
    }

    void writePng(OutputStream out) throws IOException {
        int scale = shot.scale();
        boolean lens = shot.finish().lens().isOn();

        int lensSide = LENS_PART_PX / scale & ~1;
        try (PngWriter png = new PngWriter(
                out,
                canvas().width() * scale,
                canvas().height() * scale,
                staging.palette(),
                !lens,
                Png.notes(shot.options()))) {
            PixelRect window = window();
            boolean slid = !window.equals(canvas().enlarged(scale));
            // Two pixels, to stay on the lens's half-size grid.
            PixelRect source = slid ? canvas().grown(2) : canvas();
            for (PixelRect band : source.tiles(source.width(), lens || slid ? lensSide : Renderer.MAX_PART_PX)) {
                PixelRect large = band.enlarged(scale);
                if (!large.overlaps(window)) {
                    continue;
                }
                PixelRect shown = large.intersection(window).from(large);
                if (lens) {
                    int[] argb = throughLens(band, lensSide);
                    for (int y = shown.top(); y < shown.bottom(); y++) {
                        png.write(Arrays.copyOfRange(
                                argb, y * large.width() + shown.left(), y * large.width() + shown.right()));
                    }
                } else if (slid) {
                    png.write(area(band).enlarged(scale, shown), 1);
                } else {
                    png.write(area(band), scale);
                }
            }
            png.finish();
        }
    }

    /** What the file shows of the enlarged world pixels. */
    private PixelRect window() {
        PixelRect large = canvas().enlarged(shot.scale());
        int steps = shot.smoothCamera(false) ? shot.scale() : 0;
        Shot.Pan slide = staging.camera().slide();
        return new PixelRect(
                large.left() + (int) Math.round(slide.right() * steps),
                large.top() + (int) Math.round(slide.down() * steps),
                large.width(),
                large.height());
    }

    private int[] throughLens(PixelRect band, int side) {
        int scale = shot.scale();
        int stride = band.width() * scale;
        int[] argb = new int[stride * band.height() * scale];
        for (PixelRect part : band.tiles(side, side)) {
            // Even sides keep the lens's half-size buffers on one grid.
            Picture picture = area(new PixelRect(
                            part.left(), part.top(), part.width() + part.width() % 2, part.height() + part.height() % 2)
                    .grown(Presenter.APRON_PX));
            PixelRect whole = new PixelRect(
                    canvas().left() - part.left(), canvas().top() - part.top(), canvas().width(), canvas().height());
            int[] developed = studio.withRenderer(renderer -> renderer.presenter()
                    .develop(
                            picture,
                            shot.finish().lens(),
                            Focus.on(staging.effects().room(), staging.camera()),
                            scale,
                            whole));
            int developedWidth = (picture.width() - 2 * Presenter.APRON_PX) * scale;
            for (int y = 0; y < part.height() * scale; y++) {
                for (int x = 0; x < part.width() * scale; x++) {
                    boolean clear = picture.palette().transparent()
                            && picture.index(x / scale + Presenter.APRON_PX, y / scale + Presenter.APRON_PX) == 0;
                    argb[y * stride + (part.left() - band.left()) * scale + x] =
                            clear ? 0 : developed[y * developedWidth + x];
                }
            }
        }
        return argb;
    }
}
