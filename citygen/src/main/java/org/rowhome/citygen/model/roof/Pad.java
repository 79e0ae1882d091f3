package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;

/** A rectangle on a roof, from its frame's origin. It leaves out whatever would be too small to see. */
record Pad(Frame frame, int width, int depth) {
    int level() {
        return frame.mesh().level();
    }

    Pad part(int u, int out, int partWidth, int partDepth) {
        return new Pad(frame.moved(u, 0, out), partWidth, partDepth);
    }

    Pad inset(int texels) {
        return part(texels, texels, width - 2 * texels, depth - 2 * texels);
    }

    Pad middle(int partWidth, int partDepth) {
        return part((width - partWidth) / 2, (depth - partDepth) / 2, partWidth, partDepth);
    }

    Pad raised(int px) {
        return new Pad(frame.moved(0, px, 0), width, depth);
    }

    Sculpt centre() {
        return new Sculpt(frame.moved(width / 2.0, 0, depth / 2.0));
    }

    /** The same rectangle, with the next side as its front. */
    Pad turned() {
        return new Pad(new Sculpt(frame.moved(0, 0, depth)).turned().frame(), /* width= */ depth, /* depth= */ width);
    }

    /** As many of one size as fit, centred, with a gap between them. */
    List<Pad> grid(int eachWidth, int eachDepth, int gapU, int gapOut) {
        int columns = (width + gapU) / (eachWidth + gapU);
        int rows = (depth + gapOut) / (eachDepth + gapOut);
        Pad used = middle(columns * (eachWidth + gapU) - gapU, rows * (eachDepth + gapOut) - gapOut);
        List<Pad> pads = new ArrayList<>();
        for (int i = 0; i < columns * rows; i++) {
            pads.add(used.part(
                    i % columns * (eachWidth + gapU), i / columns * (eachDepth + gapOut), eachWidth, eachDepth));
        }
        return pads;
    }

    private boolean shows() {
        return width > 0 && depth > 0 && (long) width * depth >= 3L << (2 * level());
    }

    /** Returns its top. Zoomed out, one that is under two pixels tall is only its top. */
    Pad block(Skin skin, int heightPx) {
        if (shows()) {
            if (heightPx >= (level() == 0 ? 1 : 2 << level())) {
                frame.box(skin, 0, width, 0, heightPx, 0, depth);
            } else {
                raised(heightPx).paint(skin, 1);
            }
        }
        return raised(heightPx);
    }

    void paint(Skin skin, int layer) {
        if (shows()) {
            frame.top(skin.onLayer(layer), 0, width, 0, 0, depth);
        }
    }

    /** Covers it with a stamp that repeats from its corner. */
    void lay(Skin skin, int layer) {
        cover(skin.onLayer(layer), 0, 0, depth, width, 0, depth, width, 0, 0, 0, 0, 0);
    }

    /** Covers its front between two heights with a stamp that repeats. */
    void face(Skin skin, int fromPx, int toPx) {
        cover(skin, 0, fromPx, depth, width, fromPx, depth, width, toPx, depth, 0, toPx, depth);
    }

    /** One stamp in the middle of its front. */
    void mark(Skin skin, int heightPx) {
        if (level() < 3) {
            frame.moved(0, 0, depth).stamp(skin.onLayer(2), width / 2, heightPx);
        }
    }

    List<Pad> sides() {
        Pad back = turned().turned();
        return List.of(this, turned(), back, back.turned());
    }

    void cover(Skin skin, double... corners) {
        if (shows()) {
            Tile tile = frame.mesh().tile(skin.drawing());
            frame.mesh().stamp(skin, tile.width(), tile.height(), frame.toPlan(corners));
        }
    }
}
