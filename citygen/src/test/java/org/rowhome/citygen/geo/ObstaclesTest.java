package org.rowhome.citygen.geo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;

class ObstaclesTest {
    @Test
    void aLineIsClearJustWhenJtsFindsItFarEnough() {
        Random random = new Random(1);
        int clear = 0;
        for (int i = 0; i < 3000; i++) {
            Spot[] at = new Spot[4];
            Arrays.setAll(at, corner -> new Spot(random.nextInt(-500, 500), random.nextInt(-500, 500)));
            Edge obstacle = new Edge(at[0], at[i % 3 == 0 ? 0 : 1]);
            Coordinate[] line = {at[2].toCoordinate(), at[i % 4 == 0 ? 2 : 3].toCoordinate()};
            double thickness = random.nextDouble(100);
            double radius = random.nextDouble(100);
            Obstacles obstacles = new Obstacles();
            obstacles.add(obstacle, thickness);
            boolean apart = Distance.segmentToSegment(
                            obstacle.from().toCoordinate(), obstacle.to().toCoordinate(), line[0], line[1])
                    >= thickness + radius;

            assertThat(obstacles.isClear(line, radius))
                    .as("%s and %s", obstacle, List.of(line))
                    .isEqualTo(apart);
            clear += apart ? 1 : 0;
        }
        assertThat(clear).isBetween(500, 2500);
    }

    @Test
    void manyObstaclesFarApartAreAllKeptAndNoneIsMistakenForAnother() {
        Obstacles obstacles = new Obstacles();
        List<Spot> posts = IntStream.range(-2000, 2000)
                .mapToObj(i -> new Spot(i % 50 * 1024, i / 50 * 1024))
                .toList();
        posts.forEach(post -> obstacles.add(post, 5));
        assertThat(posts).noneMatch(post -> obstacles.isClear(post.x() + 5, post.z(), 1));
        assertThat(posts).allMatch(post -> obstacles.isClear(post.x() + 7, post.z(), 1));
        assertThat(posts).allMatch(post -> obstacles.isClear(post.x() + (1 << 20), post.z(), 1));
    }
}
