package org.rowhome.viewer.window;

import org.lwjgl.glfw.GLFW;

/** What one press does, with its key and its gamepad button. */
public enum Command {
    TURN_LEFT(GLFW.GLFW_KEY_Q, GLFW.GLFW_GAMEPAD_BUTTON_LEFT_BUMPER),
    TURN_RIGHT(GLFW.GLFW_KEY_E, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER),
    STRAIGHTEN(GLFW.GLFW_KEY_SPACE, GLFW.GLFW_GAMEPAD_BUTTON_RIGHT_THUMB),
    ZOOM_IN(GLFW.GLFW_KEY_EQUAL, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_UP),
    ZOOM_OUT(GLFW.GLFW_KEY_MINUS, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_DOWN),
    ACT(GLFW.GLFW_KEY_Y, GLFW.GLFW_GAMEPAD_BUTTON_Y),
    MAP(GLFW.GLFW_KEY_M, GLFW.GLFW_GAMEPAD_BUTTON_BACK),
    CLOSE_MAP(Command.NONE, GLFW.GLFW_GAMEPAD_BUTTON_B),
    GUIDE(GLFW.GLFW_KEY_H, GLFW.GLFW_GAMEPAD_BUTTON_START),
    TIME(GLFW.GLFW_KEY_T, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
    WEATHER(GLFW.GLFW_KEY_G, GLFW.GLFW_GAMEPAD_BUTTON_DPAD_LEFT),
    SEASON(GLFW.GLFW_KEY_N),
    LOOK(GLFW.GLFW_KEY_K),
    LENS(GLFW.GLFW_KEY_L),
    SMOOTH(GLFW.GLFW_KEY_V),
    CUTAWAY(GLFW.GLFW_KEY_C),
    PIXEL_LOCK(GLFW.GLFW_KEY_P),
    FULL_SCREEN(GLFW.GLFW_KEY_F11),
    SCREENSHOT(GLFW.GLFW_KEY_F12),
    BACK(GLFW.GLFW_KEY_ESCAPE),
    CLICK(Command.NONE);

    /** No key, or no button. GLFW has -1 for a key that it does not know. */
    static final int NONE = -2;

    final int key;
    final int button;

    Command(int key) {
        this(key, NONE);
    }

    Command(int key, int button) {
        this.key = key;
        this.button = button;
    }
}
