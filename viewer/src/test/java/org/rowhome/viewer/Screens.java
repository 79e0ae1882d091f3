package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL30;
import org.rowhome.renderer.shot.Shot;

/** Gives the real window other sizes, on the display that {@link WindowTest} makes, and reads back what it shows. */
record Screens(Viewer viewer, Pilot pilot) {
    void tryEach() {
        pilot.press("h");
        for (int[] window :
                new int[][] {{333, 277, 2}, {637, 139, 1}, {151, 399, 1}, {501, 397, 3}, {1, 1, 0}, {240, 136, 1}}) {
            pilot.resize(window[0], window[1]);
            if (window[2] > 0) {
                assertSquarePixels(window[0], window[1], window[2]);
            }
        }
        pilot.press("F11");
        assertSquarePixels(640, 400, 3);
        pilot.press("F11");
        assertSquarePixels(240, 136, 1);
        pilot.press("h");
    }

    /** As 0xAARRGGBB, from the bottom row up. */
    static int[] read(int width, int height) {
        int[] pixels = new int[width * height];
        GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, 0);
        // Software OpenGL swaps by copying, so this is what the window shows.
        GL11.glReadBuffer(GL11.GL_BACK);
        GL11.glReadPixels(0, 0, width, height, GL30.GL_BGRA, GL11.GL_UNSIGNED_BYTE, pixels);
        return pixels;
    }

    /** A compositor answers in its own time. */
    void await(int width, int height) {
        Shot.Size wanted = new Shot.Size(width, height);
        for (int tries = 0; tries < 200 && !viewer.size().equals(wanted); tries++) {
            pilot.frames(1);
        }
        assertThat(viewer.size()).isEqualTo(wanted);
    }

    /** Away from the HUD, colours change only on a grid of the scale, and the picture reaches every edge. */
    void assertSquarePixels(int width, int height, int scale) {
        await(width, height);
        pilot.frames(8);
        int[] pixels = read(width, height);
        Set<Integer> columns = new TreeSet<>();
        Set<Integer> rows = new TreeSet<>();
        for (int y = height * 2 / 5; y < height * 7 / 10; y++) {
            for (int x = 1; x < width; x++) {
                if (pixels[y * width + x] != pixels[y * width + x - 1]) {
                    columns.add(x);
                }
                if (pixels[y * width + x] != pixels[(y - 1) * width + x]) {
                    rows.add(y);
                }
            }
        }
        for (Set<Integer> changes : List.of(columns, rows)) {
            assertThat(changes.stream().map(at -> at % scale).distinct())
                    .as("at %s by %s", width, height)
                    .hasSize(1);
            assertThat(changes).anyMatch(at -> changes.contains(at + scale));
        }
        assertThat(IntStream.of(pixels).filter(argb -> argb << 8 == 0))
                .as("black pixels")
                .isEmpty();
    }
}
