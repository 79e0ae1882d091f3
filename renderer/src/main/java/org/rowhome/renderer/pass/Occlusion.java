package org.rowhome.renderer.pass;

import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.scene.Item;

/** A copy of the depths of what stands still. Zoomed out, buildings hide most of a crowd, which then need not be drawn. */
final class Occlusion {
    /** For the layers that lift a face off its plane. */
    private static final int SLACK_PX = 3;

    /** Two words for each pixel of a page, as {@code surface.glsl} packs them. Most pictures never need it. */
    private int[] surfaces = {};

    void update(Framebuffer still, PixelRect window) {
        if (surfaces.length == 0) {
            surfaces = new int[2 * Page.WIDTH * Page.HEIGHT];
        }
        still.readPairsInPlace(window, surfaces, Page.WIDTH);
    }

    boolean hides(Item actor, Page page, int baseDepth) {
        return hides(actor.bounds(), actor.reach(page.projection()), page, baseDepth);
    }

    boolean hidesShadow(Item actor, Sun sun, Page page, int baseDepth) {
        return hides(actor.shadow(sun), actor.shadowReach(page.projection(), sun), page, baseDepth);
    }

    private boolean hides(Box box, PixelRect cover, Page page, int baseDepth) {
        if (!cover.overlaps(page.part())) {
            return true;
        }
        PixelRect window = cover.intersection(page.part()).from(page.rect());
        double nearest =
                (page.projection().nearestDepth(box) + SLACK_PX - baseDepth) * View.DEPTH_STEPS + View.DEPTH_MIDDLE;
        for (int row = window.top(); row < window.bottom(); row++) {
            int end = 2 * (row * Page.WIDTH + window.right());
            for (int at = end - 2 * window.width(); at < end; at += 2) {
                if (surfaces[at] >>> 8 <= nearest) {
                    return false;
                }
            }
        }
        return true;
    }
}
