package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.joml.Vector3d;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.scene.Item;

/**
 * A rectangle of a projection's world pixels that is being drawn.
 *
 * @param baseDepth a whole depth near what is seen, from which the buffers count
 */
public record View(Projection projection, PixelRect rect, int baseDepth) {
    public static View of(Projection projection, PixelRect rect) {
        Vector3d ground = projection.atHeight(rect.left() + rect.width() / 2.0, rect.top() + rect.height() / 2.0, 0);
        return new View(projection, rect, (int) Math.round(projection.project(ground.x, 0, ground.z).z));
    }

    /** Sets the uniforms of {@code view.glsl}. */
    Program describeTo(Program program) {
        return program.use()
                .set("toPixels", projection.toPixels())
                .set("toPlan", projection.toPlan())
                .set("viewOrigin", rect.left(), rect.top(), baseDepth, projection.level());
    }

    /** Places a mesh. The view enters only as whole numbers, which is what makes a pan an exact shift. */
    void place(Item item, Program program) {
        Vector3d origin = projection.toPixels().transform(item.origin(), new Vector3d());
        Vector3d whole = origin.floor(new Vector3d());
        origin.sub(whole);
        program.set(
                "meshWhole",
                (int) whole.x - rect.left(),
                (int) whole.y - rect.top(),
                (int) whole.z - baseDepth,
                item.tag() | (item.cap() ? 256 : 0));
        program.set("meshFraction", (float) origin.x, (float) origin.y, (float) origin.z, (float) item.cutPx());
    }

    /** Adds a rectangle of world pixels as the first four words that {@code rect.vert} reads. */
    void add(PixelRect area, IntArrayList words) {
        words.addElements(
                words.size(),
                new int[] {area.left() - rect.left(), area.top() - rect.top(), area.width(), area.height()});
    }
}
