package org.rowhome.renderer.gl;

import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** A texture, or an array of them, with nearest filtering, clamping and no mipmaps. */
public final class Texture implements AutoCloseable {
    /** What a texel holds. */
    public enum Format {
        BYTE(GL33C.GL_R8UI, GL33C.GL_RED_INTEGER, GL33C.GL_UNSIGNED_BYTE),
        /** Stored as two, since llvmpipe fetches single words with an instruction that takes five times as long. */
        WORD(GL33C.GL_RG32UI, GL33C.GL_RED_INTEGER, GL33C.GL_UNSIGNED_INT),
        TWO_WORDS(GL33C.GL_RG32UI, GL33C.GL_RG_INTEGER, GL33C.GL_UNSIGNED_INT),
        /** From 0 to 1, in 255ths. */
        FRACTION(GL33C.GL_R8, GL33C.GL_RED, GL33C.GL_UNSIGNED_BYTE),
        /** Written and read as 0xAARRGGBB. Unsized, so that the driver keeps it in the order that a window has. */
        COLOUR(GL33C.GL_RGBA, GL33C.GL_BGRA, GL33C.GL_UNSIGNED_INT_8_8_8_8_REV),
        SHORT_DEPTH(GL33C.GL_DEPTH_COMPONENT16, GL33C.GL_DEPTH_COMPONENT, GL33C.GL_UNSIGNED_SHORT),
        DEPTH(GL33C.GL_DEPTH_COMPONENT24, GL33C.GL_DEPTH_COMPONENT, GL33C.GL_UNSIGNED_INT);

        private final int internal;
        private final int channels;
        private final int type;

        Format(int internal, int channels, int type) {
            this.internal = internal;
            this.channels = channels;
            this.type = type;
        }
    }

    /** Kept for uploads, so that they never unbind what a pass has bound. */
    private static final int SCRATCH_UNIT = 15;

    final int name = GL33C.glGenTextures();
    private final int target;
    private final Format format;

    public Texture(Format format, int width, int height) {
        // A rectangle is addressed in texels. Only colours are ever scaled.
        this(format, format == Format.COLOUR ? GL33C.GL_TEXTURE_2D : GL33C.GL_TEXTURE_RECTANGLE);
        GL33C.glTexImage2D(target, 0, format.internal, width, height, 0, format.channels, format.type, MemoryUtil.NULL);
    }

    public Texture(Format format, int width, int height, int layers) {
        this(format, GL33C.GL_TEXTURE_2D_ARRAY);
        GL33C.glTexImage3D(
                target, 0, format.internal, width, height, layers, 0, format.channels, format.type, MemoryUtil.NULL);
    }

    private Texture(Format format, int target) {
        this.format = format;
        this.target = target;
        bind(SCRATCH_UNIT);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MIN_FILTER, GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAG_FILTER, GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_WRAP_S, GL33C.GL_CLAMP_TO_EDGE);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_WRAP_T, GL33C.GL_CLAMP_TO_EDGE);
    }

    /** For formats of whole words. */
    public void write(int x, int y, int width, int height, int[] texels) {
        bind(SCRATCH_UNIT);
        GL33C.glTexSubImage2D(target, 0, x, y, width, height, format.channels, format.type, texels);
    }

    /** For formats of bytes. */
    public void write(int width, int height, byte[] texels) {
        bind(SCRATCH_UNIT);
        ByteBuffer buffer = MemoryUtil.memAlloc(texels.length).put(0, texels);
        GL33C.glPixelStorei(GL33C.GL_UNPACK_ALIGNMENT, 1);
        GL33C.glTexSubImage2D(target, 0, 0, 0, width, height, format.channels, format.type, buffer);
        MemoryUtil.memFree(buffer);
    }

    /** Blends neighbouring texels, which only the lens and a gliding zoom want. */
    public Texture smooth(boolean blended) {
        bind(SCRATCH_UNIT);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MIN_FILTER, blended ? GL33C.GL_LINEAR : GL33C.GL_NEAREST);
        GL33C.glTexParameteri(target, GL33C.GL_TEXTURE_MAG_FILTER, blended ? GL33C.GL_LINEAR : GL33C.GL_NEAREST);
        return this;
    }

    void bind(int unit) {
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + unit);
        GL33C.glBindTexture(target, name);
    }

    @Override
    public void close() {
        GL33C.glDeleteTextures(name);
    }
}
