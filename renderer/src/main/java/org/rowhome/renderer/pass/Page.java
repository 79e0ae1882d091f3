package org.rowhome.renderer.pass;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;

/**
 * A fixed rectangle of a projection's world pixels, of which a part is being drawn. A world pixel has the same place and
 * depth in its page from every camera, so the rasteriser always rounds it alike: that is the pixel lock.
 *
 * @param lowestDepth with {@code depthRange}, what the depth buffer spans
 */
record Page(Projection projection, PixelRect rect, PixelRect part, int lowestDepth, int depthRange) {
    static final int WIDTH = 1024;
    static final int HEIGHT = 512;

    /** Stations and plinths lie below a city's bounds, and people stand on top of them. In pixels of any level. */
    private static final int HEIGHT_MARGIN_PX = 512;

    /** The pages that an area lies on. */
    static List<Page> under(PixelRect area, Projection projection, Box city) {
        List<Page> pages = new ArrayList<>();
        for (int top = Math.floorDiv(area.top(), HEIGHT) * HEIGHT; top < area.bottom(); top += HEIGHT) {
            for (int left = Math.floorDiv(area.left(), WIDTH) * WIDTH; left < area.right(); left += WIDTH) {
                pages.add(at(left, top, area, projection, city));
            }
        }
        return pages;
    }

    static Page at(int left, int top, PixelRect area, Projection projection, Box city) {
        PixelRect rect = new PixelRect(left, top, WIDTH, HEIGHT);
        int margin = HEIGHT_MARGIN_PX << projection.level();
        int lowest = (int) projection.depthAt(left, top, city.minH() - margin);
        int highest = (int) projection.depthAt(left, rect.bottom(), city.maxH() + margin);
        return new Page(
                projection,
                rect,
                rect.intersection(area),
                lowest,
                Math.min(View.DEPTH_RANGE, Integer.highestOneBit(highest - lowest) * 2));
    }

    /** Where the part is in the page's buffers. */
    PixelRect window() {
        return part.from(rect);
    }
}
