package org.rowhome.renderer.present;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.image.Palette;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Lens;
import org.rowhome.renderer.shot.Shot;

class PresenterTest {
    private static final int SCREEN_PX = 60;
    private static final int CANVAS_PX = 40;

    @Test
    void aWholeZoomKeepsToThePaletteHoweverFarItIsSlid() {
        assertThat(stripesAt(3, 0.4)).matches("[#.]+").contains("###...###").isNotEqualTo(stripesAt(3, 0));
    }

    @Test
    void aGlidingZoomFiltersEachEdgeOverOneScreenPixelAtMost() {
        assertThat(stripesAt(3.4, 0)).contains("#~.").doesNotContain("~~", "~#~", "~.~");
    }

    /** A row of the screen, for a canvas of black and white columns: # is black, a dot white, and ~ anything between. */
    private static String stripesAt(double zoom, double slide) {
        Picture stripes = new Picture(CANVAS_PX, CANVAS_PX, new Palette(List.of(0, 0xFFFFFF), false));
        for (int x = 0; x < CANVAS_PX; x += 2) {
            stripes.fill(new PixelRect(x, 0, 1, CANVAS_PX), 1);
        }
        try (GlContext _ = GlContext.openHeadless();
                Texture screen = new Texture(Texture.Format.COLOUR, SCREEN_PX, SCREEN_PX)) {
            Framebuffer window = new Framebuffer().colour(screen);
            try (Presenter presenter = new Presenter(window)) {
                presenter.load(stripes);
                presenter.show(
                        new Screen(SCREEN_PX, SCREEN_PX, zoom, Lens.OFF, Focus.USUAL, List.of()),
                        new Shot.Pan(slide, 0));
                return IntStream.of(window.readColours(SCREEN_PX, 1))
                        .map(argb -> argb & 255)
                        .mapToObj(grey -> grey == 0 ? "#" : grey == 255 ? "." : "~")
                        .collect(Collectors.joining());
            }
        }
    }
}
