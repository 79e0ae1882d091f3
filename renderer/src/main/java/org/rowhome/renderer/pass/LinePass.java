package org.rowhome.renderer.pass;

import org.rowhome.renderer.Staging;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;

/** Reads the surfaces and their steps; adds outlines and highlights, and writes palette indices. */
public final class LinePass implements AutoCloseable {
    private final Variants variants = Shaders.ready("screen.vert", "line.frag");

    public void draw(View view, Staging staging, Texture colourTable, Targets targets) {
        Mood mood = staging.mood();
        view.describeTo(variants.with(mood.features()))
                .set("surfaces", 0, targets.surfaces)
                .set("steps", 1, targets.steps)
                .set("colourTable", 2, colourTable)
                .set("toKey", mood.sky().sun().key(staging.camera().angle()))
                .set("outlineSteps", mood.finish().outlineSteps())
                .set("highlightSteps", mood.finish().highlightSteps());
        targets.picture.fill(targets.width, targets.height);
    }

    @Override
    public void close() {
        variants.close();
    }
}
