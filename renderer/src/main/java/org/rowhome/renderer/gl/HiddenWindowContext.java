package org.rowhome.renderer.gl;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** A context in a window that is never shown, for systems without EGL. */
record HiddenWindowContext(long window) implements GlContext {
    static HiddenWindowContext open() {
        if (Platform.get() == Platform.MACOSX) {
            // This build of GLFW hands its Cocoa calls to the first thread itself.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (!GLFW.glfwInit()) {
            throw new GlUnavailableException("GLFW did not start", null);
        }
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        long window = GLFW.glfwCreateWindow(1, 1, "Rowhome", MemoryUtil.NULL, MemoryUtil.NULL);
        if (window == MemoryUtil.NULL) {
            throw new GlUnavailableException("the driver has no 3.3 core context", null);
        }
        GLFW.glfwMakeContextCurrent(window);
        return new HiddenWindowContext(window);
    }

    @Override
    public void close() {
        GLFW.glfwDestroyWindow(window);
    }
}
