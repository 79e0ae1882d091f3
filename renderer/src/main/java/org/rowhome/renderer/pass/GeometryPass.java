package org.rowhome.renderer.pass;

import java.util.List;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.scene.Item;

/** Reads the meshes and the atlas; writes the nearest surface in each pixel. */
public final class GeometryPass implements AutoCloseable {
    private final Program program = new Program("face.vert", "geometry.frag");

    public void draw(View view, List<Item> items, Texture atlas, boolean squareOn, Targets targets) {
        targets.geometry.beginFaces();
        view.describeTo(program).set("atlas", 0, atlas).set("squareOn", squareOn ? 1 : 0);
        for (Item item : items) {
            view.place(item, program);
            item.mesh().quads().draw(0, item.mesh().count());
        }
    }

    @Override
    public void close() {
        program.close();
    }
}
