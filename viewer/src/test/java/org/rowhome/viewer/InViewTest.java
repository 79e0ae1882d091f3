package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.Actor;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.audit.SidewalkWalk;
import org.rowhome.sim.cut.Cuts;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** Confirms in rendered pixels what the sidewalk audit finds by geometry. */
class InViewTest {
    private static final int STRIDE = 97;
    private static final int PLACES = 12;

    @Test
    void thePlayerShowsOnSidewalksOfTheSampleAtEveryYawAndWouldNotWithoutCuts() {
        confirm(TestCities.sample());
    }

    @Test
    void thePlayerShowsOnSidewalksOfTheReference() {
        confirm(TestCities.reference());
    }

    private static void confirm(City whole) {
        List<Spot> sidewalks = TestCities.all(whole, Block.class).stream()
                .flatMap(block -> SidewalkWalk.route(block).stream())
                .toList();
        Terrain terrain = new Terrain(whole);
        int hiddenWithoutCuts = 0;
        try (Studio studio = new Studio()) {
            for (int i = 0; i < 2 * PLACES; i++) {
                Footing at = terrain.groundNear(sidewalks.get(
                                (int) ((long) (i / 2) * sidewalks.size() / PLACES + STRIDE) % sidewalks.size()))
                        .orElseThrow();
                ViewAngle angle = new ViewAngle(i * 135 % 360, 30);
                Game game = new Game(whole, terrain, at, angle, 0, true);
                assertThat(shownShare(studio, game, game.cuts()))
                        .as("at %s, %s", at.spot(), angle)
                        .isGreaterThan(0.75);
                hiddenWithoutCuts += shownShare(studio, game, Cuts.NONE) < 0.1 ? 1 : 0;
            }
        }
        assertThat(hiddenWithoutCuts).isGreaterThan(PLACES / 3);
    }

    /** Of the player's upper body, which is above any stub. Props may hide it, and so are taken away; a trunk may take a little. */
    private static double shownShare(Studio studio, Game game, Cuts cuts) {
        Map<Long, Integer> heights = new HashMap<>(cuts.heightsPx());
        Envelope near = new Envelope(game.player().footing().spot().toCoordinate());
        near.expandBy(Grid.texels(15));
        game.city().blocks(near).stream()
                .flatMap(block -> block.props().stream())
                .filter(prop -> prop.kind() != Prop.Kind.TREE && prop.kind() != Prop.Kind.GROVE)
                .forEach(prop -> heights.put(prop.id(), 0));
        return pixelsOfPlayer(studio, game, new Cuts(heights))
                / (double) pixelsOfPlayer(studio, game, Cuts.UNDERGROUND);
    }

    private static long pixelsOfPlayer(Studio studio, Game game, Cuts cuts) {
        Footing at = game.player().footing();
        Vector3d chest = Projection.camera(game.orbit().angle(), 0).project(at.x(), at.heightPx() + 26, at.z());
        Camera camera = Camera.centredOn(
                game.orbit().angle(), 0, new Shot.Size(24, 16), Math.rint(chest.x), Math.rint(chest.y));
        Mood mood = Mood.of(game.city(), ShotOptions.parse(Map.of("look", "sphere")));
        List<Actor> player = game.actors(List.of()).stream()
                .filter(actor -> actor.figure() instanceof Person)
                .toList();
        byte[] with = studio.take(new Staging(game.city(), camera, cuts, mood, player, Effects.NONE), camera.canvas())
                .indices();
        byte[] without = studio.take(
                        new Staging(game.city(), camera, cuts, mood, List.of(), Effects.NONE), camera.canvas())
                .indices();
        return IntStream.range(0, with.length)
                .filter(i -> with[i] != without[i])
                .count();
    }
}
