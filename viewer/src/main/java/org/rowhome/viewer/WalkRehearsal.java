package org.rowhome.viewer;

import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.Renderer;
import org.rowhome.renderer.gl.GlContext;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.play.Controls;
import org.rowhome.viewer.hud.Hints;

/** Draws the first frames of a walk with no window, so that the build can record the classes that they load. */
public final class WalkRehearsal {
    private static final int FRAMES = 3;

    private WalkRehearsal() {}

    public static void run(City city, Shot shot, Memory memory) {
        try (GlContext _ = GlContext.openHeadless();
                Renderer renderer = new Renderer();
                Outing outing = new Outing(city, shot, memory)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                outing.advance(Controls.NONE, 0.1, shot.size());
                outing.hud.overWalk(outing.game, shot.size(), Hints.KEYBOARD, true);
                renderer.follow(outing.staging(outing.camera(shot.size())));
            }
        }
    }
}
