package org.rowhome.renderer.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.MeshBuilder;

class MeshCacheTest {
    private final PackedMesh mesh = new PackedMesh(new MeshBuilder(new Spot(0, 0), 0).build());
    private final MeshCache<Integer> cache = new MeshCache<>(_ -> {}, 40 * mesh.bytes());

    @Test
    void theLeastLatelyUsedGoWhenItIsFull() {
        use(0, 50);
        use(0, 5);
        cache.endFrame();
        assertThat(IntStream.range(0, 50).filter(key -> !cache.has(key)))
                .containsExactly(5, 6, 7, 8, 9, 10, 11, 12, 13, 14);
    }

    @Test
    void idleMeshesGoButNotThoseInUse() {
        use(0, 40);
        for (int frame = 0; frame < MeshCache.IDLE_FRAMES; frame++) {
            use(0, 20);
            cache.endFrame();
        }
        assertThat(cache.has(39)).isTrue();
        cache.endFrame();
        assertThat(IntStream.range(0, 40).filter(cache::has)).hasSize(20).allMatch(key -> key < 20);
    }

    @Test
    void aFewIdleMeshesStay() {
        use(0, 40);
        IntStream.rangeClosed(0, MeshCache.IDLE_FRAMES).forEach(frame -> cache.endFrame());
        assertThat(IntStream.range(0, 40).filter(cache::has)).hasSize(10).allMatch(key -> key >= 30);
    }

    private void use(int first, int end) {
        IntStream.range(first, end).forEach(key -> cache.get(key, () -> mesh));
    }
}
