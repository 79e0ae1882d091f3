package org.rowhome.renderer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.renderer.colour.ColourTable;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.light.Lamps;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.light.Particle;
import org.rowhome.renderer.pass.Damage;
import org.rowhome.renderer.pass.KeptLight;
import org.rowhome.renderer.pass.LampPass;
import org.rowhome.renderer.pass.LightPass;
import org.rowhome.renderer.pass.ParticlePass;
import org.rowhome.renderer.pass.ShadowPass;
import org.rowhome.renderer.pass.SpotlightPass;
import org.rowhome.renderer.pass.Targets;
import org.rowhome.renderer.pass.View;
import org.rowhome.renderer.scene.Item;
import org.rowhome.sim.room.Spotlight;

/** The passes that turn a frame's surfaces into palette indices. */
final class Illumination implements AutoCloseable {
    private final LampPass lamps = new LampPass();
    private final SpotlightPass spotlight = new SpotlightPass();
    private final LightPass light = new LightPass();
    private final ParticlePass particles = new ParticlePass();
    private final KeptLight kept = new KeptLight();
    private final Texture colours = new Texture(Texture.Format.WORD, ColourTable.WIDTH, ColourTable.HEIGHT);
    private final ShadowPass shadows;
    private final Consumer<String> laps;
    private final Set<Set<String>> warmed = new HashSet<>();
    private @Nullable ColourTable loaded;
    private List<Particle> strewnBefore = List.of();

    Illumination(ShadowPass shadows, Consumer<String> laps) {
        this.shadows = shadows;
        this.laps = laps;
    }

    void warmUp(Targets targets) {
        light.warmUp(Set.of(), shadows, colours, targets);
    }

    /** Compiles what a walk meets without warning, and would stall on: its first room, street and smoke. */
    void warmUpWalk(Mood mood) {
        if (warmed.add(mood.features())) {
            try (Targets tiny = Targets.tiny()) {
                light.warmUp(LightPass.features(mood, false), shadows, colours, tiny);
                light.warmUp(LightPass.features(mood, true), shadows, colours, tiny);
                spotlight.warmUp(tiny);
                particles.warmUp(mood, colours, tiny);
            }
        }
    }

    /** Takes where the surfaces have changed since the last frame, and returns where the picture has. */
    Damage draw(View view, Staging staging, List<Item> items, Damage damage, boolean following, Targets targets) {
        Mood mood = staging.mood();
        Spotlight room = staging.effects().room();
        List<Vent> vents = items.stream().flatMap(Item::vents).toList();
        List<Light> lights = mood.hasLamps() ? Lamps.over(view.rect(), staging, vents) : List.of();
        List<Particle> strewn = room == null ? ParticlePass.seenIn(view, staging, vents) : List.of();
        ColourTable table = staging.colours();
        if (!table.equals(loaded)) {
            loaded = table;
            colours.write(0, 0, ColourTable.WIDTH, ColourTable.HEIGHT, table.entries());
        }
        if (following) {
            kept.restore(view, staging, items, lights, targets, damage);
        }
        Damage changed = damage.with(
                Stream.concat(strewnBefore.stream(), strewn.stream()).map(Particle::rect));
        strewnBefore = strewn;
        if (mood.hasLamps()) {
            lamps.draw(view, lights, mood, targets, changed);
        }
        laps.accept("lamps");
        if (room != null) {
            spotlight.draw(view, staging, room, targets, damage);
        }
        light.draw(view, staging, shadows, colours, targets, damage);
        if (following) {
            kept.keep(targets);
        }
        laps.accept("light");
        particles.draw(view, mood, strewn, colours, targets);
        laps.accept("particles");
        return changed;
    }

    @Override
    public void close() {
        colours.close();
        particles.close();
        light.close();
        spotlight.close();
        lamps.close();
    }
}
