package org.rowhome.renderer.pass;

import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Program;

/** Reads the surfaces and the shadow map; writes each pixel's step along its ramp. */
public final class LightPass implements AutoCloseable {
    private final Program program = new Program("screen.vert", "light.frag");

    public void draw(View view, Sun sun, ShadowPass shadows, Targets targets) {
        view.describeTo(program)
                .set("surfaces", 0, targets.surfaces)
                .set("toSun", sun.direction())
                .set(
                        "toShadow",
                        Projection.shadow(sun, view.projection().level()).toPixels());
        shadows.describeTo(program);
        targets.light.fill(targets.width, targets.height);
    }

    @Override
    public void close() {
        program.close();
    }
}
