package org.rowhome.citygen.geo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

class SkeletonTest {
    @Test
    void aRectangleHasFourHipsAndARidge() throws ParseException {
        Skeleton skeleton = sweep(shape("POLYGON ((0 0, 100 0, 100 40, 0 40, 0 0))"), edge -> 1);
        assertThat(skeleton.time()).isCloseTo(20, Offset.offset(0.01));
        assertThat(skeleton.creases())
                .extracting(crease -> Math.round(crease.from().distance(crease.to())))
                .containsExactlyInAnyOrder(28L, 28L, 28L, 28L, 60L);
    }

    @Test
    void aCourtyardIsRingedByOneRidge() throws ParseException {
        Skeleton skeleton = sweep(
                shape("POLYGON ((0 0, 200 0, 200 200, 0 200, 0 0), (60 60, 140 60, 140 140, 60 140, 60 60))"),
                edge -> 1);
        assertThat(skeleton.time()).isCloseTo(30, Offset.offset(0.01));
        assertThat(skeleton.creases()).filteredOn(crease -> !crease.convex()).hasSize(4);
        assertThat(skeleton.rest()).isEmpty();
    }

    @Test
    void whatIsLeftWhenTimeRunsOutKeepsItsHole() throws ParseException {
        Shape court = shape("POLYGON ((0 0, 200 0, 200 200, 0 200, 0 0), (60 60, 140 60, 140 140, 60 140, 60 60))");
        assertThat(Skeleton.of(court, List.of(new Skeleton.Stage(10, Collections.nCopies(8, 1.0))))
                        .top())
                .containsExactly(shape(
                        "POLYGON ((10 10, 190 10, 190 190, 10 190, 10 10), (50 50, 150 50, 150 150, 50 150, 50 50))"));
    }

    /** Unions of boxes on a coarse grid are full of events that coincide; every other one is turned off the axes. */
    @Test
    void sweepsTileAnyShapeOnceWhicheverEdgesStandStill() {
        for (int seed = 0; seed < 600; seed++) {
            Dice dice = Dice.of(seed, 0);
            Geometry boxes = Overlay.FACTORY.createPolygon();
            for (int i = 0; i < 2 + seed % 7; i++) {
                Dice box = dice.on(i);
                int x = 20 * box.on("x").below(8);
                int z = 20 * box.on("z").below(8);
                boxes = Overlay.union(
                        boxes,
                        Overlay.FACTORY.toGeometry(new Envelope(
                                x,
                                x + 20 * box.on("w").between(1, 6),
                                z,
                                z + 20 * box.on("d").between(1, 6))));
            }
            Geometry turned = Overlay.snap(AffineTransformation.rotationInstance(seed % 2 * dice.unit())
                    .transform(DouglasPeuckerSimplifier.simplify(boxes, 0)));
            double still = seed % 3 * 0.2;
            for (Shape shape : Shape.allOf(turned)) {
                Skeleton skeleton =
                        sweep(shape, edge -> dice.on("still").on(edge).chance(still) ? 0 : 1);
                Polygon polygon = shape.toPolygon();
                double swept = skeleton.sweeps().stream()
                        .mapToDouble(sweep ->
                                Math.abs(sweep.from().width() + sweep.to().width())
                                        / 2
                                        * (sweep.to().inset() - sweep.from().inset()))
                        .sum();
                double left = skeleton.top().stream()
                        .mapToDouble(top -> top.toPolygon().getArea())
                        .sum();
                assertThat(swept + left)
                        .as("seed %d: %s", seed, polygon)
                        .isCloseTo(polygon.getArea(), Offset.offset(polygon.getArea() / 100));
                assertThat(skeleton.creases())
                        .as("seed %d: %s", seed, polygon)
                        .allMatch(crease -> polygon.isWithinDistance(Overlay.FACTORY.createPoint(crease.to()), 0.1));
            }
        }
    }

    private static Skeleton sweep(Shape shape, IntToDoubleFunction pace) {
        return Skeleton.of(
                shape,
                List.of(new Skeleton.Stage(
                        400,
                        IntStream.range(0, shape.edges().size())
                                .mapToDouble(pace)
                                .boxed()
                                .toList())));
    }

    private static Shape shape(String wkt) throws ParseException {
        return Shape.of((Polygon) new WKTReader().read(wkt));
    }
}
