package org.rowhome.renderer.gl;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;
import org.rowhome.renderer.camera.PixelRect;

/** Something to draw into. It does not own its textures. */
public final class Framebuffer implements AutoCloseable {
    /** A power of two, so that the viewport transform is exact, and so large that no visible face is clipped. */
    private static final int EXACT_VIEWPORT = 16_384;

    private final int name;
    private final int noVertices = GL33C.glGenVertexArrays();

    public Framebuffer() {
        this(GL33C.glGenFramebuffers());
    }

    private Framebuffer(int name) {
        this.name = name;
    }

    /** That of the window whose context is current. */
    public static Framebuffer window() {
        return new Framebuffer(0);
    }

    public Framebuffer colour(Texture texture) {
        bind();
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, GL33C.GL_COLOR_ATTACHMENT0, texture.name, 0);
        return this;
    }

    public Framebuffer depth(Texture texture) {
        bind();
        GL33C.glFramebufferTexture(GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_ATTACHMENT, texture.name, 0);
        return this;
    }

    /** Draws depth alone, into one layer of an array. */
    public Framebuffer depthLayer(Texture array, int layer) {
        bind();
        GL33C.glFramebufferTextureLayer(GL33C.GL_FRAMEBUFFER, GL33C.GL_DEPTH_ATTACHMENT, array.name, 0, layer);
        GL33C.glDrawBuffer(GL33C.GL_NONE);
        GL33C.glReadBuffer(GL33C.GL_NONE);
        return this;
    }

    /** Clears to zero, and gets ready for faces. */
    public void beginFaces() {
        resumeFaces();
        clear();
        GL33C.glClearBufferfv(GL33C.GL_DEPTH, 0, new float[1]);
    }

    /** Gets ready for more faces, whose depth grows towards the eye and whose y runs down. */
    public void resumeFaces() {
        bind();
        GL33C.glViewport(-EXACT_VIEWPORT / 2, -EXACT_VIEWPORT / 2, EXACT_VIEWPORT, EXACT_VIEWPORT);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        GL33C.glDepthFunc(GL33C.GL_GREATER);
        GL33C.glDepthRange(0, 1);
    }

    /** Clears a window of the faces to zero. */
    public void erase(PixelRect window) {
        restrictTo(window, 1);
        GL33C.glClearBufferuiv(GL33C.GL_COLOR, 0, new int[4]);
        GL33C.glClearBufferfv(GL33C.GL_DEPTH, 0, new float[1]);
    }

    /** The rectangles that are drawn go to the farthest depth. For many of them this is quicker than {@link #erase}. */
    public void erasing(int width, int height, Runnable drawing) {
        beginFlat(0, 0, width, height);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        GL33C.glDepthFunc(GL33C.GL_ALWAYS);
        GL33C.glDepthRange(0, 0);
        drawing.run();
    }

    /** For a colour texture of whole numbers. */
    public void clear() {
        bind();
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        GL33C.glClearBufferuiv(GL33C.GL_COLOR, 0, new int[4]);
    }

    /** Keeps faces to a window, and to the low share of the depth buffer, where floats are finer than its steps. */
    public void restrictTo(PixelRect window, double depthShare) {
        GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
        GL33C.glScissor(window.left(), window.top(), window.width(), window.height());
        GL33C.glDepthRange(0, depthShare);
    }

    /** The faces that are drawn only set bits in what lies behind them. */
    public void marking(Runnable drawing) {
        GL33C.glDepthMask(false);
        GL33C.glEnable(GL33C.GL_COLOR_LOGIC_OP);
        GL33C.glLogicOp(GL33C.GL_OR);
        drawing.run();
        GL33C.glDisable(GL33C.GL_COLOR_LOGIC_OP);
        GL33C.glDepthMask(true);
    }

    /** With depth, if both have it. The rectangles have one size. */
    public void copy(PixelRect from, Framebuffer target, PixelRect to) {
        target.bind();
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
        GL33C.glBindFramebuffer(GL33C.GL_READ_FRAMEBUFFER, name);
        GL33C.glBlitFramebuffer(
                from.left(),
                from.top(),
                from.right(),
                from.bottom(),
                to.left(),
                to.top(),
                to.right(),
                to.bottom(),
                GL33C.GL_COLOR_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT,
                GL33C.GL_NEAREST);
    }

    /** Runs the current program, whose vertex shader is {@code screen.vert}, once for each pixel. */
    public void fill(int width, int height) {
        beginFlat(0, 0, width, height);
        GL33C.glBindVertexArray(noVertices);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLES, 0, 3);
    }

    /** Runs the current program, whose vertex shader is {@code paste.vert}, over a rectangle. */
    public void paste(int x, int y, int width, int height) {
        beginFlat(x, y, width, height);
        GL33C.glBindVertexArray(noVertices);
        GL33C.glDrawArrays(GL33C.GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Like {@link #paste}, blending premultiplied colours over what is there. */
    public void cover(int x, int y, int width, int height) {
        blending(GL33C.GL_ONE, GL33C.GL_ONE_MINUS_SRC_ALPHA, () -> paste(x, y, width, height));
    }

    /** Clears to zero, and adds up what is drawn. */
    public void sum(int width, int height, Runnable drawing) {
        beginFlat(0, 0, width, height);
        GL33C.glClearBufferfv(GL33C.GL_COLOR, 0, new float[4]);
        blending(GL33C.GL_ONE, GL33C.GL_ONE, drawing);
    }

    /** Gets ready for drawing that has no depth. */
    public void beginFlat(int x, int y, int width, int height) {
        bind();
        GL33C.glViewport(x, y, width, height);
        GL33C.glDisable(GL33C.GL_DEPTH_TEST);
        GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
    }

    /** As 0xAARRGGBB, in the order in which the rows were drawn. */
    public int[] readColours(int width, int height) {
        bind();
        int[] colours = new int[width * height];
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV, colours);
        return colours;
    }

    /** From a colour texture of two words a texel, row by row. */
    public void readPairs(int width, int height, IntBuffer words) {
        bind();
        GL33C.glReadPixels(0, 0, width, height, GL33C.GL_RG_INTEGER, GL33C.GL_UNSIGNED_INT, words);
    }

    /** A window of such a texture, into the same window of an array that is as wide as the texture. */
    public void readPairsInPlace(PixelRect window, int[] words, int width) {
        IntBuffer read = MemoryUtil.memAllocInt(2 * window.width() * window.height());
        bind();
        GL33C.glReadPixels(
                window.left(),
                window.top(),
                window.width(),
                window.height(),
                GL33C.GL_RG_INTEGER,
                GL33C.GL_UNSIGNED_INT,
                read);
        for (int row = window.top(); row < window.bottom(); row++) {
            read.get(words, 2 * (row * width + window.left()), 2 * window.width());
        }
        MemoryUtil.memFree(read.rewind());
    }

    /** From a colour texture of bytes, row by row. */
    public byte[] readBytes(int x, int y, int width, int height) {
        bind();
        ByteBuffer buffer = MemoryUtil.memAlloc(width * height);
        try {
            GL33C.glPixelStorei(GL33C.GL_PACK_ALIGNMENT, 1);
            GL33C.glReadPixels(x, y, width, height, GL33C.GL_RED_INTEGER, GL33C.GL_UNSIGNED_BYTE, buffer);
            int error = GL33C.glGetError();
            if (error != GL33C.GL_NO_ERROR) {
                throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
            }
            byte[] bytes = new byte[width * height];
            buffer.get(0, bytes);
            return bytes;
        } finally {
            MemoryUtil.memFree(buffer);
        }
    }

    private static void blending(int sourceFactor, int targetFactor, Runnable drawing) {
        GL33C.glEnable(GL33C.GL_BLEND);
        GL33C.glBlendFunc(sourceFactor, targetFactor);
        drawing.run();
        GL33C.glDisable(GL33C.GL_BLEND);
    }

    private void bind() {
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, name);
    }

    @Override
    public void close() {
        GL33C.glDeleteFramebuffers(name);
        GL33C.glDeleteVertexArrays(noVertices);
    }
}
