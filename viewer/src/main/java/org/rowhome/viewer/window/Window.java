package org.rowhome.viewer.window;

import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.rowhome.ingest.error.InputException;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.shot.Shot;

/** A window whose OpenGL 3.3 context is current on the thread that opened it. Sizes are the framebuffer's. */
public final class Window implements AutoCloseable {
    final long handle;

    /** Left, top, width and height before it went to full screen. */
    private final int[][] windowed = new int[4][1];

    private Window(long handle) {
        this.handle = handle;
    }

    public static Window open(String title, int width, int height) {
        if (Platform.get() == Platform.MACOSX
                && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_"
                                + ProcessHandle.current().pid())
                        == null) {
            // Cocoa wants the first thread. Where the launcher has not arranged that, this build of GLFW hands calls
            // over.
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
        if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
            // Otherwise Wayland is tried first, and prints a complaint of its own.
            GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
        }
        if (!GLFW.glfwInit()) {
            throw new InputException("there is no display to open a window on; 'rowhome render' needs none");
        }
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
        GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 0);
        GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
        long handle = GLFW.glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
        if (handle == MemoryUtil.NULL) {
            GLFW.glfwTerminate();
            throw new InputException(
                    "cannot open a window: this display has no OpenGL 3.3; 'rowhome doctor' says what to install");
        }
        GLFW.glfwMakeContextCurrent(handle);
        GlContext.adoptCurrent();
        GLFW.glfwSwapInterval(1);
        return new Window(handle);
    }

    /** At least one pixel each way, even when it is minimised. */
    public Shot.Size size() {
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetFramebufferSize(handle, width, height);
        return new Shot.Size(Math.max(1, width[0]), Math.max(1, height[0]));
    }

    /** In the framebuffer's pixels, which on a HiDPI screen are not the window's. */
    public Shot.Pan pointer() {
        double[] x = new double[1];
        double[] y = new double[1];
        int[] width = new int[1];
        int[] height = new int[1];
        GLFW.glfwGetCursorPos(handle, x, y);
        GLFW.glfwGetWindowSize(handle, width, height);
        Shot.Size framebuffer = size();
        return new Shot.Pan(
                x[0] * framebuffer.width() / Math.max(1, width[0]),
                y[0] * framebuffer.height() / Math.max(1, height[0]));
    }

    public boolean isFullScreen() {
        return GLFW.glfwGetWindowMonitor(handle) != MemoryUtil.NULL;
    }

    public void toggleFullScreen() {
        long monitor = GLFW.glfwGetPrimaryMonitor();
        var mode = monitor == MemoryUtil.NULL ? null : GLFW.glfwGetVideoMode(monitor);
        if (isFullScreen()) {
            GLFW.glfwSetWindowMonitor(
                    handle,
                    MemoryUtil.NULL,
                    windowed[0][0],
                    windowed[1][0],
                    windowed[2][0],
                    windowed[3][0],
                    GLFW.GLFW_DONT_CARE);
        } else if (mode != null) {
            GLFW.glfwGetWindowPos(handle, windowed[0], windowed[1]);
            GLFW.glfwGetWindowSize(handle, windowed[2], windowed[3]);
            GLFW.glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    public boolean isClosing() {
        return GLFW.glfwWindowShouldClose(handle);
    }

    public void askToClose() {
        GLFW.glfwSetWindowShouldClose(handle, true);
    }

    public void swap() {
        GLFW.glfwSwapBuffers(handle);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        GLFW.glfwDestroyWindow(handle);
        GLFW.glfwTerminate();
    }
}
