package org.rowhome.viewer.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;
import org.rowhome.sim.play.Controls;

class GamepadTest {
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(GLFWGamepadState.SIZEOF);
    private final GLFWGamepadState state = new GLFWGamepadState(bytes);
    private final Gamepad pad = new Gamepad();

    @Test
    void eachButtonGivesItsOwnCommandOnceForEachPress() {
        for (Command command : Command.values()) {
            if (command.button != Command.NONE) {
                state.buttons().put(command.button, (byte) GLFW.GLFW_PRESS);
                assertThat(pad.update(state)).containsExactly(command);
                assertThat(pad.update(state)).isEmpty();
                state.buttons().put(command.button, (byte) GLFW.GLFW_RELEASE);
                assertThat(pad.update(state)).isEmpty();
                assertThat(pad.held()).isEqualTo(Controls.NONE);
            }
        }
    }

    @Test
    void sticksIgnoreDriftAndThenGrowFromNothingToFull() {
        state.axes().put(new float[] {0.2f, -1, 0.625f, -0.1f, -1, -1});
        state.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_A, (byte) GLFW.GLFW_PRESS);
        assertThat(pad.update(state)).isEmpty();
        assertThat(pad.held()).isEqualTo(new Controls(0, -1, true, 0.5, 0));
    }

    @Test
    void pullingThePlugLetsGoOfEverything() {
        state.axes().put(GLFW.GLFW_GAMEPAD_AXIS_LEFT_X, 1);
        state.buttons().put(GLFW.GLFW_GAMEPAD_BUTTON_Y, (byte) GLFW.GLFW_PRESS);
        pad.update(state);
        assertThat(pad.update(null)).isEmpty();
        assertThat(pad.held()).isEqualTo(Controls.NONE);
        assertThat(pad.update(state)).containsExactly(Command.ACT);
    }
}
