package org.rowhome.renderer.present;

import org.joml.Vector3d;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.sim.room.Spotlight;

/**
 * The part of a canvas that the lens keeps sharp while a room is lit: the room's extent across the canvas, down it, and
 * along the two diagonals that walls usually follow.
 *
 * @param share of the blur that follows the room, from 0 to 1; the rest is the usual blur at the top and bottom
 */
public record Focus(Vector4fc low, Vector4fc high, double share) {
    public static final Focus USUAL = new Focus(new Vector4f(), new Vector4f(), 0);

    /** In canvas pixels from its middle. */
    public static Focus on(@Nullable Spotlight room, Camera camera) {
        if (room == null) {
            return USUAL;
        }
        PixelRect canvas = camera.canvas();
        Vector4f low = new Vector4f(Float.MAX_VALUE);
        Vector4f high = new Vector4f(-Float.MAX_VALUE);
        for (Edge wall : room.outline().edges()) {
            for (int heightPx : new int[] {room.floorPx(), room.ceilingPx()}) {
                Vector3d at = camera.projection()
                        .project(wall.from().x(), heightPx, wall.from().z());
                float x = (float) at.x - canvas.left() - canvas.width() / 2f;
                float y = (float) at.y - canvas.top() - canvas.height() / 2f;
                Vector4f measures = new Vector4f(x, y, y + x / 2, y - x / 2);
                low.min(measures);
                high.max(measures);
            }
        }
        return new Focus(low, high, room.dimming());
    }
}
