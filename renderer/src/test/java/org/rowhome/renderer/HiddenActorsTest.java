package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.renderer.image.Picture;
import org.rowhome.sim.Actor;

class HiddenActorsTest {
    private static final int VIEWS = 60;

    @Test
    void leavingOutHiddenActorsChangesNoPixel() {
        Random random = new Random(7);
        try (Studio studio = Diorama.studio()) {
            for (int view = 0; view < VIEWS; view++) {
                String options = "size=128x96 density=%d yaw=%d pitch=%d jitter=%d time=%d:00"
                        .formatted(
                                8 >> view % 2,
                                random.nextInt(360),
                                10 + random.nextInt(50),
                                view % 3,
                                8 + view % 4 * 3);
                long seed = random.nextLong();
                Picture culled = take(studio, crowd(options, Diorama.Cart.PLAIN, seed));
                Picture whole = take(studio, crowd(options, Diorama.Cart.NEVER_HIDDEN, seed));
                assertThat(Pictures.changedPixels(whole, culled, 0, 0))
                        .as(options)
                        .isZero();
            }
        }
    }

    @Test
    void aPictureOfAnotherViewBetweenTwoFramesHidesNobody() {
        Staging frame = crowd("size=128x96 density=8 yaw=225", Diorama.Cart.PLAIN, 1);
        try (Studio studio = Diorama.studio()) {
            Picture before = studio.withRenderer(renderer -> renderer.follow(frame));
            take(studio, crowd("size=128x96 density=8 yaw=45", Diorama.Cart.PLAIN, 1));
            Picture after = studio.withRenderer(renderer -> renderer.follow(frame));
            assertThat(Pictures.changedPixels(before, after, 0, 0)).isZero();
        }
    }

    private static Staging crowd(String options, Figure figure, long seed) {
        Random random = new Random(seed);
        List<Actor> actors = Stream.generate(
                        () -> new Actor(figure, random.nextDouble(-64, 64), 0, random.nextDouble(-64, 64)))
                .limit(40)
                .toList();
        Staging bare = Diorama.staging(Pictures.shot(options), Set.of());
        return new Staging(bare.city(), bare.camera(), bare.cuts(), bare.mood(), actors, bare.effects());
    }

    private static Picture take(Studio studio, Staging staging) {
        return studio.take(staging, staging.camera().canvas());
    }
}
