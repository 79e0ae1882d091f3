package org.rowhome.sim.walk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.building.Post;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.sim.room.Entrances;

class FixturesTest {
    @Test
    void nobodyWalksIntoAColumnOrAPost() {
        City city = TestCities.reference();
        Terrain terrain = new Terrain(city);
        List<Post> posts = TestCities.all(city, Block.class).stream()
                .flatMap(block -> Fixtures.of(city, block).posts().stream())
                .toList();
        assertThat(posts.stream().map(Post::radiusTexels).distinct())
                .as("both kinds")
                .hasSize(2);
        for (Post post : posts) {
            Footing at = terrain.groundNear(post.at()).orElseThrow();
            for (int step = 0; step < 20 && at.indoors() == null; step++) {
                double distance = at.distance(post.at());
                assertThat(distance).isGreaterThan(post.radiusTexels() + Barrier.BODY_TEXELS - 1);
                at = terrain.move(
                        at, (post.at().x() - at.x()) / distance, (post.at().z() - at.z()) / distance, List.of());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FENCE", "RAILING", "WALL", "HEDGE"})
    void aFenceAcrossADoorwayIsDrawnWithAGateAndIsSolidEverywhereElse(Strip.Kind kind) {
        City sample = TestCities.sample();
        Interior house = Entrances.home(sample).orElseThrow();
        Block block = TestCities.all(sample, Block.class).stream()
                .filter(each -> each.buildings().contains(house.building()))
                .findFirst()
                .orElseThrow();
        int door = house.door().centreTexels();
        Strip fence = new Strip(
                kind,
                Polyline.of(
                        house.axes().spot(door - 60, -10).toCoordinate(),
                        house.axes().spot(door + 60, -10).toCoordinate()),
                2);
        Block fenced = new Block(
                block.id(), block.curb(), block.borders(), List.of(), List.of(fence), block.buildings(), List.of());
        Fixtures fixtures = Fixtures.of(sample, fenced);
        List<Barrier> barriers =
                Barriers.outdoors(fenced, fixtures, block.curb().envelope(), List.of(house));
        for (int along = -60; along <= 60; along += 4) {
            Spot at = house.axes().spot(door + along, -10);
            boolean drawn =
                    fixtures.fences().stream().anyMatch(part -> part.line().isWithin(at.x(), at.z(), 1.5));
            boolean solid = barriers.stream().anyMatch(barrier -> barrier.gap(at.x(), at.z()) < 0);
            assertThat(Math.abs(along) > 4 || !(drawn || solid)).as("a gate").isTrue();
            assertThat(!drawn || solid).as("solid where drawn").isTrue();
            assertThat(Math.abs(along) != 16 || drawn)
                    .as("a fence beside the gate")
                    .isTrue();
        }
    }
}
