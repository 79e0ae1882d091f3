package org.rowhome.renderer.pass;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.light.Particle;
import org.rowhome.renderer.light.Plumes;
import org.rowhome.renderer.light.Precipitation;
import org.rowhome.renderer.shot.Conditions;

/** Reads the surfaces and their light; writes steam, fire, rain, snow and sparks over the palette indices. */
public final class ParticlePass implements AutoCloseable {

    private final Variants variants = Shaders.of("rect.vert", "particle.frag");
    private final Rects rects = new Rects();

    public static List<Particle> seenIn(View view, Staging staging, List<Vent> vents) {
        List<Particle> particles = Plumes.over(vents, staging.mood(), view.projection());
        particles.addAll(Precipitation.over(
                view.rect(), staging.mood(), view.projection().level()));
        double clock = staging.mood().heldAt(Conditions.PRECIPITATION_FPS);
        staging.effects().bursts().forEach(burst -> particles.addAll(burst.sparks(view.projection(), clock)));
        particles.removeIf(particle -> !particle.rect().overlaps(view.rect()));
        return particles;
    }

    public void draw(View view, Mood mood, List<Particle> particles, Texture colourTable, Targets targets) {
        if (particles.isEmpty()) {
            return;
        }
        IntArrayList words = new IntArrayList(particles.size() * Rects.WORDS);
        for (Particle particle : particles) {
            view.add(particle.rect(), words);
            int depth = (int) (Math.floor(particle.depth() * View.DEPTH_STEPS)
                    - (double) view.baseDepth() * View.DEPTH_STEPS
                    + View.DEPTH_MIDDLE);
            words.addElements(words.size(), new int[] {
                particle.shape().ordinal(),
                particle.ramp(),
                particle.step(),
                (int) (particle.cover() * 16),
                depth,
                0,
                0,
                0
            });
        }
        view.describeTo(reading(mood, colourTable, targets));
        targets.picture.beginFlat(0, 0, targets.width, targets.height);
        rects.draw(words.toIntArray());
    }

    public void warmUp(Mood mood, Texture colourTable, Targets targets) {
        reading(mood, colourTable, targets);
        rects.drawOnePixel(targets.picture);
    }

    private Program reading(Mood mood, Texture colourTable, Targets targets) {
        return variants.with(mood.features())
                .set("surfaces", 0, targets.surfaces)
                .set("lampLight", 1, targets.lampLight)
                .set("colourTable", 2, colourTable)
                .set("targetSize", targets.width, targets.height);
    }

    @Override
    public void close() {
        rects.close();
        variants.close();
    }
}
