package org.rowhome.renderer.gl;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A context through EGL, which needs no display: on a GPU if there is one, and otherwise Mesa's software renderer. */
record EglContext(long display, long context) implements GlContext {
    private static final int PLATFORM_SURFACELESS_MESA = 0x31DD;
    private static final int MAX_DEVICES = 16;

    static EglContext open() {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        return devices().stream()
                .flatMap(device -> open(EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device).stream())
                .findFirst()
                .or(() -> open(PLATFORM_SURFACELESS_MESA, MemoryUtil.NULL))
                .orElseThrow(() -> new GlUnavailableException("EGL has no usable device", null));
    }

    /** Drivers list hardware before software. */
    private static List<Long> devices() {
        if (EGL.getCapabilities().eglQueryDevicesEXT == MemoryUtil.NULL) {
            return List.of();
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer devices = stack.mallocPointer(MAX_DEVICES);
            IntBuffer count = stack.callocInt(1);
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
            return IntStream.range(0, count.get(0)).mapToObj(devices::get).toList();
        }
    }

    private static Optional<EglContext> open(int platform, long nativeDisplay) {
        // LWJGL's wrapper refuses the null native display that the surfaceless platform needs.
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        long display = getDisplay == MemoryUtil.NULL
                ? MemoryUtil.NULL
                : JNI.callPPP(platform, nativeDisplay, MemoryUtil.NULL, getDisplay);
        if (display == EGL15.EGL_NO_DISPLAY
                || !EGL15.eglInitialize(display, new int[1], new int[1])
                || !EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)) {
            return Optional.empty();
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer config = stack.callocPointer(1);
            EGL15.eglChooseConfig(
                    display,
                    stack.ints(
                            EGL15.EGL_SURFACE_TYPE,
                            EGL15.EGL_PBUFFER_BIT,
                            EGL15.EGL_RENDERABLE_TYPE,
                            EGL15.EGL_OPENGL_BIT,
                            EGL15.EGL_NONE),
                    config,
                    stack.callocInt(1));
            IntBuffer version = stack.ints(
                    EGL15.EGL_CONTEXT_MAJOR_VERSION,
                    3,
                    EGL15.EGL_CONTEXT_MINOR_VERSION,
                    3,
                    EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
                    EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                    EGL15.EGL_NONE);
            long context = config.get(0) == MemoryUtil.NULL
                    ? EGL15.EGL_NO_CONTEXT
                    : EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, version);
            boolean current = context != EGL15.EGL_NO_CONTEXT
                    && EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context);
            return current ? Optional.of(new EglContext(display, context)) : Optional.empty();
        }
    }

    @Override
    public void close() {
        EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_CONTEXT);
        EGL15.eglDestroyContext(display, context);
    }
}
