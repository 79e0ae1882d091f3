package org.rowhome.renderer.caption;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.rowhome.renderer.camera.PixelRect;

/** Which parts of a canvas have lettering on them. */
final class Layout {
    private static final int SQUARE_PX = 4;
    private static final int CLEARANCE_PX = 3;

    private final PixelRect canvas;
    private final int scale;
    private final BitSet taken = new BitSet();

    Layout(PixelRect canvas, int scale) {
        this.canvas = canvas;
        this.scale = scale;
    }

    PixelRect canvas() {
        return canvas;
    }

    /** Takes the room for some lettering, if it is free and on the canvas. */
    boolean claim(Lettering lettering) {
        List<Integer> squares = new ArrayList<>();
        for (PixelRect letter : lettering.boxes()) {
            if (letter.left() < canvas.left()
                    || letter.top() < canvas.top()
                    || letter.right() > canvas.right()
                    || letter.bottom() > canvas.bottom()) {
                return false;
            }
            PixelRect box = letter.grown(CLEARANCE_PX * scale);
            for (int row = Math.max(0, box.top() - canvas.top()) / SQUARE_PX;
                    row <= (box.bottom() - canvas.top()) / SQUARE_PX;
                    row++) {
                for (int column = Math.max(0, box.left() - canvas.left()) / SQUARE_PX;
                        column <= (box.right() - canvas.left()) / SQUARE_PX;
                        column++) {
                    squares.add(row * (canvas.width() / SQUARE_PX + CLEARANCE_PX * scale) + column);
                }
            }
        }
        boolean free = squares.stream().noneMatch(taken::get);
        if (free) {
            squares.forEach(taken::set);
        }
        return free;
    }
}
