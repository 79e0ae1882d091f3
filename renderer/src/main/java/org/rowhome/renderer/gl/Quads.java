package org.rowhome.renderer.gl;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * Streams quads to the current program: four words for each corner, and sixteen for the quad.
 *
 * <p>Flat values are taken from a quad's first corner alone. Its sixteen words are therefore read at a stride of four: the
 * first corner sees its own, and what the others see is never used.
 */
public final class Quads implements AutoCloseable {
    public static final int WORDS = 16;

    /** Each draw call is dear in a software renderer. */
    private static final int BATCH = 4096;

    private static final int STRIDE_BYTES = 16;

    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int indexBuffer = GL33C.glGenBuffers();
    private final int cornerBuffer = GL33C.glGenBuffers();
    private final int faceBuffer = GL33C.glGenBuffers();
    /** The last corner reads past the last quad. */
    private final int[] words = new int[(2 * BATCH + 1) * WORDS];
    /** LWJGL would copy all of an array to the driver and back. */
    private final IntBuffer staged = MemoryUtil.memAllocInt((BATCH + 1) * WORDS);

    private int count;

    public Quads() {
        // Both triangles end on the quad's first corner, which makes it the provoking vertex.
        int[] order = {1, 2, 0, 2, 3, 0};
        short[] indices = new short[BATCH * order.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (short) (i / order.length * 4 + order[i % order.length]);
        }
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices, GL33C.GL_STATIC_DRAW);
        for (int attribute = 0; attribute <= 4; attribute++) {
            GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, attribute == 0 ? cornerBuffer : faceBuffer);
            long offset = Math.max(0, attribute - 1L) * STRIDE_BYTES;
            GL33C.glEnableVertexAttribArray(attribute);
            GL33C.glVertexAttribIPointer(attribute, 4, GL33C.GL_INT, STRIDE_BYTES, offset);
        }
    }

    /** To be filled at {@link #cornersAt} and {@link #faceAt} before each {@link #add}. */
    public int[] words() {
        return words;
    }

    public int cornersAt() {
        return count * WORDS;
    }

    public int faceAt() {
        return (BATCH + count) * WORDS;
    }

    public void add() {
        if (++count == BATCH) {
            draw();
            GL33C.glFlush();
        }
    }

    /** An empty quad, for which a driver still compiles the program. */
    public void drawNothing() {
        Arrays.fill(words, cornersAt(), cornersAt() + WORDS, 0);
        add();
        draw();
    }

    /** Draws what has been added. */
    public void draw() {
        if (count > 0) {
            GL33C.glBindVertexArray(vertexArray);
            upload(cornerBuffer, 0, count * WORDS);
            upload(faceBuffer, BATCH * WORDS, (count + 1) * WORDS);
            GL33C.glDrawElements(GL33C.GL_TRIANGLES, count * 6, GL33C.GL_UNSIGNED_SHORT, 0);
            count = 0;
        }
    }

    private void upload(int buffer, int first, int length) {
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        GL33C.glBufferData(
                GL33C.GL_ARRAY_BUFFER,
                staged.clear().put(0, words, first, length).limit(length),
                GL33C.GL_STREAM_DRAW);
    }

    @Override
    public void close() {
        GL33C.glDeleteVertexArrays(vertexArray);
        MemoryUtil.memFree(staged);
        GL33C.glDeleteBuffers(cornerBuffer);
        GL33C.glDeleteBuffers(faceBuffer);
        GL33C.glDeleteBuffers(indexBuffer);
    }
}
