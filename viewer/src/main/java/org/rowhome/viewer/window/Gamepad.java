package org.rowhome.viewer.window;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.rowhome.sim.play.Controls;

/** Reads presses and sticks off a gamepad's state. One that is not plugged in has nothing pressed. */
final class Gamepad {
    private static final double DEAD_ZONE = 0.25;

    private final Set<Command> down = EnumSet.noneOf(Command.class);
    private Controls held = Controls.NONE;

    /** Returns what has been pressed since the last call. */
    List<Command> update(@Nullable GLFWGamepadState state) {
        List<Command> pressed = new ArrayList<>();
        for (Command command : Command.values()) {
            if (state == null || command.button == Command.NONE || state.buttons(command.button) != GLFW.GLFW_PRESS) {
                down.remove(command);
            } else if (down.add(command)) {
                pressed.add(command);
            }
        }
        held = state == null
                ? Controls.NONE
                : new Controls(
                        stick(state, GLFW.GLFW_GAMEPAD_AXIS_LEFT_X),
                        stick(state, GLFW.GLFW_GAMEPAD_AXIS_LEFT_Y),
                        state.buttons(GLFW.GLFW_GAMEPAD_BUTTON_A) == GLFW.GLFW_PRESS,
                        stick(state, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_X),
                        stick(state, GLFW.GLFW_GAMEPAD_AXIS_RIGHT_Y));
        return pressed;
    }

    Controls held() {
        return held;
    }

    /** It grows from nothing at the dead zone's edge, so that a car can be steered gently. */
    private static double stick(GLFWGamepadState state, int axis) {
        double push = state.axes(axis);
        return Math.abs(push) > DEAD_ZONE ? (push - Math.copySign(DEAD_ZONE, push)) / (1 - DEAD_ZONE) : 0;
    }
}
