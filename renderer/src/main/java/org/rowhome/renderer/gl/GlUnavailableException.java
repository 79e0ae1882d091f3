package org.rowhome.renderer.gl;

import org.jspecify.annotations.Nullable;

/** OpenGL 3.3 could not be started. The message says what to install. */
public final class GlUnavailableException extends RuntimeException {
    GlUnavailableException(String reason, @Nullable Throwable cause) {
        super(
                "cannot start OpenGL 3.3 (" + reason
                        + "); on Debian or Ubuntu run: sudo apt-get install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri",
                cause);
    }
}
