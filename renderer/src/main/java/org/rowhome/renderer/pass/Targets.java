package org.rowhome.renderer.pass;

import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.gl.Framebuffer;
import org.rowhome.renderer.gl.Texture;

/** The buffers of a frame. They keep their size from frame to frame where they can. */
public final class Targets implements AutoCloseable {
    final int width;
    final int height;

    /** Depth, ramp, tone, normal and flags, as {@code surface.glsl} packs them. */
    final Texture surfaces;

    /** The ramp, step and kind of light that a room gives each pixel, as {@code shade.glsl} packs them. */
    final Texture roomLight;

    /** How much lamplight falls on each pixel. */
    final Texture lampLight;

    final Framebuffer geometry;
    final Framebuffer lamps;
    final Framebuffer room;
    final Framebuffer picture;

    /** The picture of the frame before, without its particles. */
    final Framebuffer keptPicture;

    private final Texture indices;
    private final Texture keptIndices;
    private final IntBuffer surfaceWords;

    public Targets(int width, int height) {
        this.width = width;
        this.height = height;
        surfaces = new Texture(Texture.Format.TWO_WORDS, width, height);

        surfaceWords = MemoryUtil.memAllocInt(2 * width * height);
        roomLight = new Texture(Texture.Format.WORD, width, height);
        indices = new Texture(Texture.Format.BYTE, width, height);
        geometry = new Framebuffer().colour(surfaces);
        lampLight = new Texture(Texture.Format.FRACTION, width, height);
        lamps = new Framebuffer().colour(lampLight);
        room = new Framebuffer().colour(roomLight);
        picture = new Framebuffer().colour(indices);
        keptIndices = new Texture(Texture.Format.BYTE, width, height);
        keptPicture = new Framebuffer().colour(keptIndices);
    }

    /** For warming shaders up. llvmpipe would compile other code for a size that is a power of two. */
    public static Targets tiny() {
        return new Targets(3, 3);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The finished picture's palette indices, with its margin. */
    public Texture indices() {
        return indices;
    }

    /** Two words for each pixel, valid until the next call. */
    IntBuffer readSurfaces() {
        geometry.readPairs(width, height, surfaceWords);
        return surfaceWords;
    }

    public boolean fit(PixelRect rect) {
        return rect.width() == width && rect.height() == height;
    }

    /** The finished picture's palette indices in a window. */
    public byte[] read(PixelRect window) {
        return picture.readBytes(window.left(), window.top(), window.width(), window.height());
    }

    @Override
    public void close() {
        MemoryUtil.memFree(surfaceWords);
        List.of(geometry, lamps, room, picture, keptPicture).forEach(Framebuffer::close);
        List.of(surfaces, lampLight, roomLight, indices, keptIndices).forEach(Texture::close);
    }
}
