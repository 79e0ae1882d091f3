package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.scene.Modeller;
import org.rowhome.sim.Actor;

class FullAtlasTest {
    /** Its tile is so large that the atlas cannot hold two. */
    private record Crate(int tone) implements Figure, Drawing {
        @Override
        public Tile draw() {
            return new Tile(1030, 1030).fill(Ink.BASE.tone(tone));
        }

        @Override
        public void build(MeshBuilder mesh) {
            new Frame(mesh, 0, 0, 1, 0, 0, 0).box(new Skin(this, Ramp.RED.ordinal(), 0, 0), -9, 9, 0, 40, -9, 9);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaw=225", "yaw=45 pan=20,0"})
    void anOverflowChangesNoPixelAndMeshesNothingAgain(String otherView) {
        AtomicInteger meshed = new AtomicInteger();
        Modeller counting = (city, things, level) -> {
            meshed.incrementAndGet();
            return Modeller.STANDARD.mesh(city, things, level);
        };
        try (Studio studio = new Studio(() -> new Renderer(counting, _ -> {}))) {
            List<Staging> scenes = List.of(withCrate(-1, "yaw=45"), withCrate(1, otherView));
            List<Picture> wanted = scenes.stream().map(FullAtlasTest::afresh).toList();
            scenes.forEach(scene -> studio.withRenderer(renderer -> renderer.follow(scene)));
            assertThat(meshed.getAndSet(0)).isPositive();
            for (int turn = 0; turn < 4; turn++) {
                Staging scene = scenes.get(turn % 2);
                Picture drawn = studio.withRenderer(renderer -> renderer.follow(scene));
                assertThat(Pictures.changedPixels(wanted.get(turn % 2), drawn, 0, 0))
                        .isZero();
            }
            assertThat(meshed).hasValue(0);
        }
    }

    private static Picture afresh(Staging scene) {
        try (Studio studio = new Studio()) {
            return studio.take(scene, scene.camera().canvas());
        }
    }

    private static Staging withCrate(int tone, String options) {
        Staging at = Staging.of(TestCities.sample(), Pictures.shot("size=160x120 " + options));
        Spot home = at.city().summary().home().at();
        List<Actor> crate = List.of(new Actor(new Crate(tone), home.x(), 0, home.z()));
        return new Staging(at.city(), at.camera(), at.cuts(), at.mood(), crate, at.effects());
    }
}
