package org.rowhome.viewer.window;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.rowhome.sim.play.Controls;

/** Reads the keyboard, the mouse and the first gamepad. */
public final class Input {
    private final long window;
    private final List<Command> pressed = new ArrayList<>();
    private final GLFWGamepadState state = GLFWGamepadState.create();
    private final Gamepad pad = new Gamepad();
    private double scrolled;
    private boolean onGamepad;

    public Input(Window source) {
        window = source.handle;
        GLFW.glfwSetKeyCallback(window, (_, key, scancode, action, modifiers) -> {
            onGamepad = false;
            // The prompt names a letter, and a German keyboard has it where an American one has Z.
            boolean act = key != GLFW.GLFW_KEY_UNKNOWN && "y".equalsIgnoreCase(GLFW.glfwGetKeyName(key, scancode));
            Stream.of(Command.values())
                    .filter(command -> action == GLFW.GLFW_PRESS && (act ? command == Command.ACT : command.key == key))
                    .forEach(pressed::add);
        });
        GLFW.glfwSetMouseButtonCallback(window, (_, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT && action == GLFW.GLFW_PRESS) {
                pressed.add(Command.CLICK);
            }
        });
        GLFW.glfwSetCursorPosCallback(window, (_, x, y) -> onGamepad = false);
        GLFW.glfwSetScrollCallback(window, (_, x, y) -> {
            scrolled += y;
            if (Math.abs(scrolled) >= 1) {
                pressed.add(scrolled > 0 ? Command.ZOOM_IN : Command.ZOOM_OUT);
                scrolled = 0;
            }
        });
    }

    /** What has been pressed since the last call. */
    public List<Command> poll() {
        pressed.clear();
        GLFW.glfwPollEvents();
        boolean hasPad = IntStream.rangeClosed(GLFW.GLFW_JOYSTICK_1, GLFW.GLFW_JOYSTICK_LAST)
                .anyMatch(stick -> GLFW.glfwGetGamepadState(stick, state));
        boolean buttons = pressed.addAll(pad.update(hasPad ? state : null));
        onGamepad = hasPad && (onGamepad || buttons || !pad.held().equals(Controls.NONE));
        return List.copyOf(pressed);
    }

    /** Whether a gamepad has been touched since the keyboard or the mouse last was. */
    public boolean isOnGamepad() {
        return onGamepad;
    }

    public Controls held() {
        Controls sticks = pad.held();
        return new Controls(
                clamp(keys(GLFW.GLFW_KEY_A, GLFW.GLFW_KEY_D)
                        + keys(GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_RIGHT)
                        + sticks.right()),
                clamp(keys(GLFW.GLFW_KEY_W, GLFW.GLFW_KEY_S)
                        + keys(GLFW.GLFW_KEY_UP, GLFW.GLFW_KEY_DOWN)
                        + sticks.down()),
                key(GLFW.GLFW_KEY_LEFT_SHIFT) + key(GLFW.GLFW_KEY_RIGHT_SHIFT) > 0 || sticks.run(),
                clamp(keys(GLFW.GLFW_KEY_J, GLFW.GLFW_KEY_U) + sticks.spin()),
                clamp(keys(GLFW.GLFW_KEY_F, GLFW.GLFW_KEY_R) + sticks.tilt()));
    }

    private int keys(int less, int more) {
        return key(more) - key(less);
    }

    private int key(int key) {
        return GLFW.glfwGetKey(window, key) == GLFW.GLFW_PRESS ? 1 : 0;
    }

    private static double clamp(double value) {
        return Math.clamp(value, -1, 1);
    }
}
