package org.rowhome.renderer.gl;

import java.util.List;
import org.lwjgl.opengl.GL33C;
import org.rowhome.renderer.camera.PixelRect;

/** Draws many rectangles with {@code rect.vert}: twelve words for each. */
public final class Rects implements AutoCloseable {
    public static final int WORDS = 12;

    private final int vertexArray = GL33C.glGenVertexArrays();
    private final int buffer = GL33C.glGenBuffers();

    public Rects() {
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        for (int attribute = 0; attribute < WORDS / 4; attribute++) {
            GL33C.glEnableVertexAttribArray(attribute);
            GL33C.glVertexAttribIPointer(
                    attribute, 4, GL33C.GL_INT, WORDS * Integer.BYTES, attribute * 4L * Integer.BYTES);
            GL33C.glVertexAttribDivisor(attribute, 1);
        }
    }

    /** With no words of their own. */
    public void draw(List<PixelRect> rects) {
        int[] words = new int[rects.size() * WORDS];
        for (int i = 0; i < rects.size(); i++) {
            PixelRect rect = rects.get(i);
            System.arraycopy(new int[] {rect.left(), rect.top(), rect.width(), rect.height()}, 0, words, i * WORDS, 4);
        }
        draw(words);
    }

    /** Makes the driver finish compiling the current program, which llvmpipe puts off until something is drawn. */
    public void drawOnePixel(Framebuffer target) {
        target.beginFlat(0, 0, 1, 1);
        draw(List.of(new PixelRect(0, 0, 1, 1)));
    }

    public void draw(int[] words) {
        GL33C.glBindVertexArray(vertexArray);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, words, GL33C.GL_STREAM_DRAW);
        GL33C.glDrawArraysInstanced(GL33C.GL_TRIANGLE_STRIP, 0, 4, words.length / WORDS);
    }

    @Override
    public void close() {
        GL33C.glDeleteVertexArrays(vertexArray);
        GL33C.glDeleteBuffers(buffer);
    }
}
