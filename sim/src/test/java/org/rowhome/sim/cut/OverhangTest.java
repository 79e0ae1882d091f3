package org.rowhome.sim.cut;

class OverhangTest {
    @Test
    void aLineMeetsAnOverhangWheneverAPointOfItIsInside() {
        Random random = new Random(5);
        int met = 0;
        for (int i = 0; i < 2000; i++) {
            double turn = random.nextInt(16) * Math.PI / 8;
            var awning = new Overhang(new Axes(0, 0, Math.cos(turn), Math.sin(turn)), new Outcrop(Outcrop.Kind.AWNING, 0, -30, 30, 10, 45, 60));
            var line = SightLine.from(random.nextDouble(-60, 60), 20, random.nextDouble(-60, 60), new ViewAngle(random.nextInt(8) * 45, random.nextDouble(20, 70)));
            boolean marched = IntStream.range(0, 8000).mapToDouble(step -> step / 50.0).anyMatch(ahead -> awning.contains(line.x() + line.towardsX() * ahead, line.heightAt(ahead), line.z() + line.towardsZ() * ahead));
            assertThat(awning.meets(line, 0)).isEqualTo(marched);
            met += marched ? 1 : 0;
        }
        assertThat(met).isGreaterThan(50);
    }
}
