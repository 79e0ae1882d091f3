package org.rowhome.citygen.geo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;

class CutoutsTest {
    private static final String SQUARE = "POLYGON ((0 0, 100 0, 100 100, 0 100, 0 0))";

    @Test
    void cuttersMayOverlapAndStickOut() {
        assertSame(
                Cutouts.difference(
                        polygon(SQUARE),
                        List.of(
                                polygon("POLYGON ((-9 -9, 60 -9, 60 30, -9 30, -9 -9))"),
                                polygon("POLYGON ((40 -9, 109 -9, 109 50, 40 50, 40 -9))"))),
                "POLYGON ((0 30, 40 30, 40 50, 100 50, 100 100, 0 100, 0 30))");
    }

    @Test
    void whatACuttersHoleCoversIsKept() {
        assertSame(
                Cutouts.difference(
                        polygon(SQUARE),
                        List.of(polygon(
                                "POLYGON ((0 0, 100 0, 100 100, 0 100, 0 0), (20 20, 40 20, 40 40, 20 40, 20 20))"))),
                "POLYGON ((20 20, 40 20, 40 40, 20 40, 20 20))");
    }

    @Test
    void aSwathCutsALaneThrough() {
        assertSame(
                Cutouts.difference(
                        polygon(SQUARE), List.of(Cutouts.swath(Lines.of(new Spot(50, 0), new Spot(50, 100)), 10))),
                "MULTIPOLYGON (((0 0, 40 0, 40 100, 0 100, 0 0)), ((60 0, 100 0, 100 100, 60 100, 60 0)))");
    }

    @Test
    void clippingAcrossANotchGivesTwoParts() {
        Polygon notched = polygon("POLYGON ((0 0, 100 0, 100 100, 60 100, 60 20, 40 20, 40 100, 0 100, 0 0))");
        assertSame(
                Cutouts.clipped(notched, new Envelope(0, 100, 50, 100)).buffer(0),
                "MULTIPOLYGON (((0 50, 40 50, 40 100, 0 100, 0 50)), ((60 50, 100 50, 100 100, 60 100, 60 50)))");
    }

    @Test
    void swathsOfTangledLinesTakeWhatTheirBuffersWould() {
        Random random = new Random(1);
        Polygon field = polygon("POLYGON ((0 0, 900 0, 900 900, 0 900, 0 0))");
        for (int trial = 0; trial < 60; trial++) {
            List<Polyline> lines = List.of(line(random, 5, 900), line(random, 3, 900));
            Geometry expected = field.difference(lines.get(0).toLineString().buffer(40))
                    .difference(lines.get(1).toLineString().buffer(40));
            Geometry found = Cutouts.difference(
                    field, lines.stream().map(line -> Cutouts.swath(line, 40)).toList());
            assertThat(found.isValid()).as("%s", lines).isTrue();
            assertThat(found.symDifference(expected).buffer(-3).getArea())
                    .as("%s", lines)
                    .isZero();
        }
    }

    @Test
    void shapesMeetAndEncloseAsJtsSays() {
        Random random = new Random(2);
        Polygon holed = polygon("POLYGON ((2 2, 22 2, 22 22, 2 22, 2 2), (14 14, 17 14, 14 17, 14 14))");
        for (int trial = 0; trial < 3000; trial++) {
            Polyline line = line(random, 3, 30);
            assertThat(Shape.of(holed).meets(line)).as("%s", line).isEqualTo(holed.intersects(line.toLineString()));
            assertThat(line.isWithin(9, 9, 4.01))
                    .as("%s", line)
                    .isEqualTo(line.toLineString()
                            .isWithinDistance(Overlay.FACTORY.createPoint(new Coordinate(9, 9)), 4.01));
            if (line.toLineString().convexHull() instanceof Polygon triangle) {
                assertThat(Shape.of(holed).meets(Shape.of(triangle)))
                        .as("%s", triangle)
                        .isEqualTo(holed.intersects(triangle));
                assertThat(Shape.of(holed).encloses(Shape.of(triangle)))
                        .as("%s", triangle)
                        .isEqualTo(holed.relate(triangle, "T**FF*FF*"));
            }
        }
    }

    private static Polyline line(Random random, int vertices, int size) {
        return Lines.of(Stream.generate(() -> new Spot(random.nextInt(size), random.nextInt(size)))
                .distinct()
                .limit(vertices)
                .toArray(Spot[]::new));
    }

    private static void assertSame(Geometry found, String wkt) {
        assertThat(found.equalsTopo(read(wkt))).as("%s", found).isTrue();
    }

    private static Polygon polygon(String wkt) {
        return (Polygon) read(wkt);
    }

    private static Geometry read(String wkt) {
        try {
            return new WKTReader(Overlay.FACTORY).read(wkt);
        } catch (ParseException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
