package org.rowhome.renderer.gl;

import org.lwjgl.opengl.GL33C;

/**
 * Quads on the GPU: four words for each corner, and then sixteen words for each quad.
 *
 * <p>Everything but position is flat, and so is taken from the quad's first corner alone. The quad's words are therefore
 * read at a stride of four: the first corner sees its own sixteen, and what the others see is never used.
 */
public final class QuadBuffer implements AutoCloseable {
    public static final int WORDS_PER_QUAD = 16;

    /** The last corner reads this far past the end. */
    public static final int PADDING_WORDS = 12;

    private static final int STRIDE_BYTES = 16;
    private static final int QUADS_PER_DRAW = 16_384;

    /** The triangles of any run of quads. Both end on the quad's first corner, which makes it the provoking vertex. */
    public static final class Indices implements AutoCloseable {
        private final int name = GL33C.glGenBuffers();

        public Indices() {
            int[] order = {1, 2, 0, 2, 3, 0};
            short[] indices = new short[QUADS_PER_DRAW * order.length];
            for (int i = 0; i < indices.length; i++) {
                indices[i] = (short) (i / order.length * 4 + order[i % order.length]);
            }
            GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, name);
            GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, indices, GL33C.GL_STATIC_DRAW);
        }

        @Override
        public void close() {
            GL33C.glDeleteBuffers(name);
        }
    }

    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int buffer = GL33C.glGenBuffers();

    public QuadBuffer(int[] words, int quads, Indices indices) {
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices.name);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, words, GL33C.GL_STATIC_DRAW);
        for (int attribute = 0; attribute <= 4; attribute++) {
            long offset = attribute == 0 ? 0 : ((long) quads * 4 + attribute - 1) * STRIDE_BYTES;
            GL33C.glEnableVertexAttribArray(attribute);
            GL33C.glVertexAttribIPointer(attribute, 4, GL33C.GL_INT, STRIDE_BYTES, offset);
        }
    }

    public void draw(int firstQuad, int endQuad) {
        GL33C.glBindVertexArray(vertexArray);
        for (int first = firstQuad; first < endQuad; first += QUADS_PER_DRAW) {
            GL33C.glDrawElementsBaseVertex(
                    GL33C.GL_TRIANGLES,
                    Math.min(QUADS_PER_DRAW, endQuad - first) * 6,
                    GL33C.GL_UNSIGNED_SHORT,
                    0,
                    first * 4);
        }
    }

    @Override
    public void close() {
        GL33C.glDeleteVertexArrays(vertexArray);
        GL33C.glDeleteBuffers(buffer);
    }
}
