package org.rowhome.renderer.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.Platform;

/** An OpenGL 3.3 core context with no window to see, current on the thread that opened it. */
public sealed interface GlContext extends AutoCloseable permits EglContext, HiddenWindowContext {
    static GlContext openHeadless() {
        try {
            GlContext context = Platform.get() == Platform.LINUX ? EglContext.open() : HiddenWindowContext.open();
            GL.createCapabilities();
            return context;
        } catch (LinkageError | IllegalStateException e) {
            throw new GlUnavailableException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Binds OpenGL's functions for a window's context, which must be current on this thread. */
    static void adoptCurrent() {
        GL.createCapabilities();
    }

    /** The driver's name for the device. */
    default String device() {
        return String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER));
    }

    @Override
    void close();
}
