package org.rowhome.renderer.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FootholdsTest {
    @Test
    void aMoverStepsOnlyWhenItIsWellPastTheHalfwayLine() {
        Footholds frame = new Footholds();
        List<Integer> pixels = new ArrayList<>();
        for (double x : new double[] {10.4, 10.6, 10.45, 10.64, 10.66, 10.4, 10.36, 10.34, 14.6}) {
            pixels.add(frame.snap(x, -3).x);
            frame = frame.next();
        }
        assertThat(pixels).containsExactly(10, 10, 10, 10, 11, 11, 11, 10, 15);
    }
}
