package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.image.Picture;

class FollowingTest {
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
}
