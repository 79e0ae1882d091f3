package org.rowhome.renderer.pass;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.scene.Item;

/** Works out which squares of the shadow map a view looks at. */
final class ShadowPages {
    static final int SIZE = 256;

    private static final int SLICE_PX = 128;

    /** The light pass looks this far from a surface, in shadow texels. */
    private static final int REACH = 20;

    /** A square of the sun's projection, counted in whole pages. */
    record Page(int column, int row) {
        PixelRect rect() {
            return new PixelRect(column * SIZE, row * SIZE, SIZE, SIZE);
        }
    }

    private ShadowPages() {}

    static Set<Page> seenBy(View view, List<Item> items, Projection sun) {
        int slice = SLICE_PX << sun.level();
        Map<Integer, Envelope> groundBySlice = new HashMap<>();
        Set<Page> pages = new LinkedHashSet<>();
        for (Item item : items) {
            Box box = item.bounds();
            for (int low = Math.floorDiv(box.minH(), slice) * slice; low <= box.maxH(); low += slice) {
                Envelope seen = groundBySlice
                        .computeIfAbsent(low, from -> view.projection().groundUnder(view.rect(), from, from + slice))
                        .intersection(box.ground());
                if (!seen.isNull()) {
                    add(
                            sun.cover(Box.of(seen, Math.max(low, box.minH()), Math.min(low + slice, box.maxH())))
                                    .grown(REACH),
                            pages);
                }
            }
        }
        return pages;
    }

    private static void add(PixelRect area, Set<Page> pages) {
        for (int row = Math.floorDiv(area.top(), SIZE); row * SIZE < area.bottom(); row++) {
            for (int column = Math.floorDiv(area.left(), SIZE); column * SIZE < area.right(); column++) {
                pages.add(new Page(column, row));
            }
        }
    }
}
