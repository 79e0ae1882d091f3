package org.rowhome.renderer.pass;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.scene.Item;

/** Works out which squares of the shadow map a view looks at. */
final class ShadowPages {
    static final int SIZE = 256;

    private static final int SLICE_PX = 128;
    private static final int PATCH_PX = 16;

    /** Covers the light pass's steps off a wall and out of a shelter, and its floats' rounding, in shadow texels. */
    private static final int SLACK = 9;

    /** How far beyond a mesh's box the light pass can look, in shadow texels. */
    private static final int REACH = 20;

    /** A square of the sun's projection, counted in whole pages. */
    record Square(int column, int row) {
        PixelRect rect() {
            return new PixelRect(column * SIZE, row * SIZE, SIZE, SIZE);
        }
    }

    private ShadowPages() {}

    /** Only those under surfaces that show, which in a street is a fraction of what {@link #seenBy} allows for. */
    static Set<Square> lookedUpBy(View view, IntBuffer surfaces, Projection sun) {
        Matrix3d toShadow = sun.toPixels().mul(view.projection().toPlan(), new Matrix3d());
        PixelRect rect = view.rect();
        Set<Square> pages = new LinkedHashSet<>();
        Vector3d middle = new Vector3d();
        int[] band = new int[2 * rect.width() * PATCH_PX];
        for (PixelRect patch : rect.from(rect).tiles(PATCH_PX, PATCH_PX)) {
            if (patch.left() == 0) {
                surfaces.get(2 * patch.top() * rect.width(), band, 0, 2 * patch.height() * rect.width());
            }
            int far = Integer.MAX_VALUE;
            int near = 0;
            for (int y = 0; y < patch.height(); y++) {
                int row = y * rect.width();
                for (int at = 2 * (row + patch.left()), end = 2 * (row + patch.right()); at < end; at += 2) {
                    int depth = band[at] >>> 8;
                    far = depth != 0 && depth < far ? depth : far;
                    near = depth > near ? depth : near;
                }
            }
            if (near > 0) {
                double half = PATCH_PX / 2.0;
                double halfDepth = (near - far) / 2.0 / View.DEPTH_STEPS;
                toShadow.transform(middle.set(
                        rect.left() + patch.left() + half,
                        rect.top() + patch.top() + half,
                        (double) (far - View.DEPTH_MIDDLE) / View.DEPTH_STEPS + halfDepth + view.baseDepth()));
                int across = (int) ((Math.abs(toShadow.m00) + Math.abs(toShadow.m10)) * half
                                + Math.abs(toShadow.m20) * halfDepth)
                        + SLACK;
                int down = (int) ((Math.abs(toShadow.m01) + Math.abs(toShadow.m11)) * half
                                + Math.abs(toShadow.m21) * halfDepth)
                        + SLACK;
                add(new PixelRect((int) middle.x - across, (int) middle.y - down, 2 * across, 2 * down), pages);
            }
        }
        return pages;
    }

    /** Needs nothing to have been drawn, and so never waits for the driver. */
    static Set<Square> seenBy(View view, List<Item> items, Projection sun) {
        int slice = SLICE_PX << sun.level();
        Map<Integer, Envelope> groundBySlice = new HashMap<>();
        Set<Square> pages = new LinkedHashSet<>();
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

    private static void add(PixelRect area, Set<Square> pages) {
        for (int row = Math.floorDiv(area.top(), SIZE); row * SIZE < area.bottom(); row++) {
            for (int column = Math.floorDiv(area.left(), SIZE); column * SIZE < area.right(); column++) {
                pages.add(new Square(column, row));
            }
        }
    }
}
