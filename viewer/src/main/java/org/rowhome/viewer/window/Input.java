package org.rowhome.viewer.window;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.rowhome.sim.play.Controls;

/** Reads the keyboard, the mouse and the first gamepad. */
public final class Input {
    static final int NONE = -2;

    private static final double DEAD_ZONE = 0.25;

    private final long window;
    private final List<Command> pressed = new ArrayList<>();
    private final GLFWGamepadState pad = GLFWGamepadState.create();
    private final Set<Command> buttonsDown = EnumSet.noneOf(Command.class);
    private boolean hasPad;
    private double scrolled;

    public Input(Window source) {
        window = source.handle;
        GLFW.glfwSetKeyCallback(window, (unused, key, scancode, action, modifiers) -> {
            // The prompt names a letter, and a German keyboard has it where an American one has Z.
            boolean act = key != GLFW.GLFW_KEY_UNKNOWN && "y".equalsIgnoreCase(GLFW.glfwGetKeyName(key, scancode));
            Stream.of(Command.values())
                    .filter(command -> action == GLFW.GLFW_PRESS && (act ? command == Command.ACT : command.key == key))
                    .forEach(pressed::add);
        });
        GLFW.glfwSetMouseButtonCallback(window, (unused, button, action, modifiers) -> {
            if (button == GLFW.GLFW_MOUSE_BUTTON_LEFT && action == GLFW.GLFW_PRESS) {
                pressed.add(Command.CLICK);
            }
        });
        GLFW.glfwSetScrollCallback(window, (unused, x, y) -> {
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
        hasPad = IntStream.rangeClosed(GLFW.GLFW_JOYSTICK_1, GLFW.GLFW_JOYSTICK_LAST)
                .anyMatch(stick -> GLFW.glfwGetGamepadState(stick, pad));
        for (Command command : Command.values()) {
            if (command.button == NONE || !isDown(command.button)) {
                buttonsDown.remove(command);
            } else if (buttonsDown.add(command)) {
                pressed.add(command);
            }
        }
        return List.copyOf(pressed);
    }

    public Controls held() {
        return new Controls(
                clamp(keys(GLFW.GLFW_KEY_A, GLFW.GLFW_KEY_D)
                        + keys(GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_RIGHT)
                        + stick(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X)),
                clamp(keys(GLFW.GLFW_KEY_W, GLFW.GLFW_KEY_S)
                        + keys(GLFW.GLFW_KEY_UP, GLFW.GLFW_KEY_DOWN)
                        + stick(GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y)),
                key(GLFW.GLFW_KEY_LEFT_SHIFT) + key(GLFW.GLFW_KEY_RIGHT_SHIFT) > 0
                        || isDown(GLFW.GLFW_GAMEPAD_BUTTON_A),
                clamp(keys(GLFW.GLFW_KEY_J, GLFW.GLFW_KEY_U) + stick(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X)),
                clamp(keys(GLFW.GLFW_KEY_F, GLFW.GLFW_KEY_R) + stick(GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y)));
    }

    private int keys(int less, int more) {
        return key(more) - key(less);
    }

    private int key(int key) {
        return GLFW.glfwGetKey(window, key) == GLFW.GLFW_PRESS ? 1 : 0;
    }

    private boolean isDown(int button) {
        return hasPad && pad.buttons(button) == GLFW.GLFW_PRESS;
    }

    private double stick(int axis) {
        return hasPad && Math.abs(pad.axes(axis)) > DEAD_ZONE ? pad.axes(axis) : 0;
    }

    private static double clamp(double value) {
        return Math.max(-1, Math.min(1, value));
    }
}
