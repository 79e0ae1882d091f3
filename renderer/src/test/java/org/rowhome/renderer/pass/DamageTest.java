package org.rowhome.renderer.pass;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.renderer.camera.PixelRect;

class DamageTest {
    @Test
    void itsRectsCoverEachChangedPixelOnceAndLittleElse() {
        Random random = new Random(3);
        for (int trial = 0; trial < 200; trial++) {
            int width = trial % 4 == 0 ? Page.WIDTH : random.nextInt(1, Page.WIDTH);
            PixelRect area = new PixelRect(random.nextInt(-999, 999), -70, width, random.nextInt(1, Page.HEIGHT));
            List<PixelRect> changes = Stream.generate(() -> near(area, 200, random))
                    .limit(random.nextInt(12))
                    .toList();
            Damage damage = Damage.none(area);
            changes.forEach(damage::add);
            List<PixelRect> rects = damage.rects();
            for (int probe = 0; probe < 200; probe++) {
                PixelRect pixel = near(area, 1, random);
                boolean inside = area.overlaps(pixel);
                boolean changed = inside && changes.stream().anyMatch(pixel::overlaps);
                boolean close = inside && changes.stream().anyMatch(pixel.grown(20)::overlaps);
                long covers = rects.stream().filter(pixel::overlaps).count();
                assertThat(covers).isBetween(changed ? 1L : 0, close ? 1L : 0);
                assertThat(damage.touches(pixel)).isEqualTo(covers == 1);
            }
        }
    }

    @Test
    void oneOfTwoEqualLampsGoingOutIsAChange() {
        List<String> changed = new ArrayList<>();
        Damage.forEachChange(List.of("twin", "twin", "kept"), List.of("kept", "twin", "new"), changed::add);
        assertThat(changed).containsExactlyInAnyOrder("twin", "new");
    }

    private static PixelRect near(PixelRect area, int longest, Random random) {
        return new PixelRect(
                random.nextInt(area.left() - 40, area.right() + 40),
                random.nextInt(area.top() - 40, area.bottom() + 40),
                1 + random.nextInt(longest),
                1 + random.nextInt(longest));
    }
}
