package org.rowhome.renderer.pass;

import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Texture;

/** Surfaces and their depths, for a page's worth of pixels. Pages wrap round it, so any area of that size fits in. */
record Sheet(Texture colour, Texture depth, Framebuffer target, Occlusion occlusion) implements AutoCloseable {
    static Sheet blank() {
        Texture colour = new Texture(Texture.Format.TWO_WORDS, Page.WIDTH, Page.HEIGHT);
        Texture depth = new Texture(Texture.Format.DEPTH, Page.WIDTH, Page.HEIGHT);
        return new Sheet(colour, depth, new Framebuffer().colour(colour).depth(depth), new Occlusion());
    }

    @Override
    public void close() {
        target.close();
        depth.close();
        colour.close();
    }
}
