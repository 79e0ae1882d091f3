package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.light.Effects;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.cut.Cuts;

class FollowingTest {
    private static final int FRAMES = 32;

    @Test
    void framesThatKeepTheStillWorldEqualThoseDrawnAfresh() {
        List<String> walk = List.of(
                "pan=0,0",
                "pan=1,0",
                "pan=3,-2",
                "pan=-90,60 clock=0.05 life=false",
                "pan=-400,60",
                "pan=-700,-190",
                "pan=-690,-400",
                "pan=-688,-399 clock=0.5 life=false",
                "pan=2,2",
                "pan=2,3 cutaway=off",
                "pan=2,3",
                // Another hour's crowd stands a hair from this one's, and would be held to its pixels.
                "life=false",
                "time=night",
                "time=night life=false",
                "time=dusk",
                "time=dusk life=false",
                "yaw=50",
                "yaw=50 size=700x400",
                "density=4",
                "density=4 pan=3,-2",
                "density=4 pan=40,30");
        try (Studio studio = new Studio()) {
            for (String options : walk) {
                Staging staging = Staging.of(TestCities.sample(), Pictures.shot(options));
                Picture followed = studio.withRenderer(renderer -> renderer.follow(staging));
                assertThat(Pictures.changedPixels(
                                studio.take(staging, staging.camera().canvas()), followed, 0, 0))
                        .as(options)
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "time=15:00",
                "time=night",
                "time=7:00 season=winter yaw=130 pitch=70",
                "weather=rain time=dusk",
                "weather=cloudy jitter=2",
                "weather=snow look=palette",
                "density=4 yaw=200 pitch=20",
                "inside=true time=night"
            })
    void aWalkThroughStreetLifeAndSweepsEqualsItsFramesDrawnWhole(String options) {
        assertKeepingChangesNothing(Studio::new, "size=400x240 " + options, (shot, frame) -> {
            Staging at = Staging.of(TestCities.sample(), shot);
            Map<Long, Integer> heights = new HashMap<>(at.cuts().heightsPx());
            heights.replaceAll((thing, px) -> px + 9 * Math.max(0, Math.abs(frame - FRAMES / 2) - FRAMES / 4));
            Cuts sweeping = new Cuts(heights, at.cuts().uncapped(), false);
            return new Staging(at.city(), at.camera(), sweeping, at.mood(), at.actors(), at.effects());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"time=15:00", "time=night burst", "room cut", "density=8"})
    void waterAndLeavesMoveOnInKeptFrames(String options) {
        assertKeepingChangesNothing(
                Diorama::studio,
                "size=256x192 " + options,
                (shot, frame) -> Diorama.staging(shot, Set.of(options.split(" "))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"yaw=45", "yaw=160 pitch=15", "yaw=270 pitch=60 season=winter", "density=8"})
    void treesAndUncappedBuildingsSweepInKeptFrames(String options) {
        City city = TestCities.sample();
        List<Thing> things = Stream.<Thing>concat(
                        TestCities.all(city, Prop.class).stream(), TestCities.all(city, Building.class).stream())
                .toList();
        assertKeepingChangesNothing(Studio::new, "size=400x240 life=false " + options, (shot, frame) -> {
            Staging at = Staging.of(city, shot);
            // A few at a time, since a crowd of them would damage everything.
            Map<Long, Integer> heights = things.stream()
                    .filter(thing -> Math.floorMod(thing.id(), 4) == frame / 8)
                    .collect(Collectors.toMap(
                            Thing::id, thing -> thing.bounds().maxH() * (9 - frame % 8) / 10, Math::min));
            Cuts cuts = new Cuts(heights, heights.keySet(), false);
            return new Staging(city, at.camera(), cuts, at.mood(), at.actors(), at.effects());
        });
    }

    @Test
    void shadowsOfActorsComeAndGoWithARoomInKeptFrames() {
        Effects indoors =
                Staging.of(TestCities.sample(), Pictures.shot("inside=true")).effects();
        assertKeepingChangesNothing(Studio::new, "size=400x240", (shot, frame) -> {
            Staging at = Staging.of(TestCities.sample(), shot);
            return new Staging(
                    at.city(), at.camera(), at.cuts(), at.mood(), at.actors(), frame % 8 < 4 ? indoors : at.effects());
        });
    }

    @Test
    void liveCrownsShareATicksSwayOutAmongItsFrames() {
        try (Studio studio = new Studio()) {
            List<Picture> frames = IntStream.rangeClosed(0, 5)
                    .mapToObj(frame -> Staging.of(
                            TestCities.sample(), Pictures.shot("life=false size=1200x800 clock=" + frame / 60.0)))
                    .map(FollowingTest::live)
                    .map(staging -> studio.take(staging, staging.camera().canvas()))
                    .toList();
            long inTheTick = Pictures.changedPixels(frames.getFirst(), frames.getLast(), 0, 0);
            for (int frame = 1; frame < frames.size(); frame++) {
                assertThat((long) Pictures.changedPixels(frames.get(frame - 1), frames.get(frame), 0, 0))
                        .isLessThan(inTheTick * 2 / 3);
            }
        }
    }

    private static Staging live(Staging at) {
        return new Staging(
                at.city(), at.camera(), at.cuts(), at.mood().liveAt(at.mood().clock()), at.actors(), at.effects());
    }

    private static void assertKeepingChangesNothing(
            Supplier<Studio> studios, String options, BiFunction<Shot, Integer, Staging> stage) {
        Random random = new Random(options.hashCode());
        int right = 0;
        int down = 0;
        try (Studio keeping = studios.get();
                Studio forgetting = studios.get()) {
            for (int frame = 0; frame < FRAMES; frame++) {
                right += random.nextInt(-2, 5);
                down += random.nextInt(-3, 3);
                Staging staging = live(stage.apply(
                        Pictures.shot(options + " pan=" + right + "," + down + " clock=" + frame / 32.0), frame));
                // Any other picture ends a run, while the actors still hold to their pixels alike in both.
                forgetting.take(staging, new PixelRect(0, 0, 8, 8));
                assertThat(Pictures.changedPixels(
                                forgetting.withRenderer(renderer -> renderer.follow(staging)),
                                keeping.withRenderer(renderer -> renderer.follow(staging)),
                                0,
                                0))
                        .as("frame %d", frame)
                        .isZero();
            }
        }
    }
}
