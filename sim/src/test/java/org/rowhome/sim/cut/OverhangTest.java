package org.rowhome.sim.cut;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.model.building.Outcrop;
import org.rowhome.citygen.room.Axes;
import org.rowhome.sim.ViewAngle;

class OverhangTest {
    @Test
    void aLineMeetsAnOverhangWheneverAPointOfItIsInside() {
        Random random = new Random(5);
        int met = 0;
        for (int i = 0; i < 2000; i++) {
            double turn = random.nextInt(16) * Math.PI / 8;
            var awning = new Overhang(
                    new Axes(0, 0, Math.cos(turn), Math.sin(turn)),
                    new Outcrop(Outcrop.Kind.AWNING, 0, -30, 30, 10, 45, 60));
            var line = SightLine.from(
                    random.nextDouble(-60, 60),
                    20,
                    random.nextDouble(-60, 60),
                    new ViewAngle(random.nextInt(8) * 45, random.nextDouble(20, 70)));
            boolean marched = passesThrough(awning, line);
            var roomier = new Overhang(awning.wall(), new Outcrop(Outcrop.Kind.AWNING, 0, -31, 31, 11, 44, 61));
            assertThat(awning.meets(line, 0) ? passesThrough(roomier, line) : !marched)
                    .isTrue();
            met += marched ? 1 : 0;
        }
        assertThat(met).isGreaterThan(50);
    }

    private static boolean passesThrough(Overhang overhang, SightLine line) {
        return IntStream.range(0, 3000)
                .mapToDouble(step -> step / 20.0)
                .anyMatch(ahead -> overhang.contains(
                        line.x() + line.towardsX() * ahead, line.heightAt(ahead), line.z() + line.towardsZ() * ahead));
    }
}
