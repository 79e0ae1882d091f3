package org.rowhome.citygen.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.locationtech.jts.geom.Envelope;

class ShapeTest {
    @Property(tries = 100, seed = "1")
    void aRectangleSeenFromItsOwnEdgeLiesOnTheAxes(
            @ForAll @IntRange(min = -900, max = 900) int x, @ForAll @IntRange(min = 1, max = 900) int z) {
        Edge axis = new Edge(new Spot(70, -30), new Spot(70 + x, z - 30));

        Envelope seen = Lines.rectangle(axis, 40, 240, -80, 20).seenFrom(axis).envelope();

        assertThat(new double[] {seen.getMinX(), seen.getMaxX(), seen.getMinY(), seen.getMaxY()})
                .containsExactly(new double[] {40, 240, -80, 20}, within(1.0));
    }
}
