package org.rowhome.renderer.pass;

import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Program;

/** Reads the surfaces and their steps; adds outlines and highlights, and writes palette indices. */
public final class LinePass implements AutoCloseable {
    private final Program program = new Program("screen.vert", "line.frag");

    public void draw(View view, Sun sun, Targets targets) {
        view.describeTo(program)
                .set("surfaces", 0, targets.surfaces)
                .set("steps", 1, targets.steps)
                .set("toSun", sun.direction());
        targets.picture.fill(targets.width, targets.height);
    }

    @Override
    public void close() {
        program.close();
    }
}
