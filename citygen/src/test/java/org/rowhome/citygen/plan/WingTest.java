package org.rowhome.citygen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.testing.TestCities;

class WingTest {
    @Test
    void anEllIsPartedWhereItNarrows() throws ParseException {
        Wing wing = behind("POLYGON ((0 0, 80 0, 80 -150, 50 -150, 50 -260, 0 -260, 0 0))", 152)
                .orElseThrow();
        assertThat(wing.outline().envelope()).isEqualTo(new Envelope(0, 50, -260, -150));
        assertThat(wing.step().length()).isCloseTo(50, Offset.offset(0.5));
    }

    @Test
    void twoWingsOrOneWiderThanTheHouseAreNotParted() throws ParseException {
        assertThat(behind("POLYGON ((0 0, 90 0, 90 -260, 60 -260, 60 -100, 30 -100, 30 -260, 0 -260, 0 0))", 152))
                .isEmpty();
        assertThat(behind("POLYGON ((0 0, 80 0, 80 -152, 120 -152, 120 -260, 0 -260, 0 0))", 152))
                .isEmpty();
    }

    @Test
    void everyWingOfTheReferenceAndItsMainBlockMakeUpTheFootprint() {
        assertThat(TestCities.all(TestCities.reference(), Building.class))
                .filteredOn(house -> house.roof().depthTexels() > 0)
                .hasSizeGreaterThan(1000)
                .allSatisfy(house -> {
                    Polygon whole = house.footprint().toPolygon();
                    Polygon wing = house.wing().orElseThrow().outline().toPolygon();
                    Polygon main = house.wing().orElseThrow().mainBlock().toPolygon();
                    assertThat(wing.isValid() && main.isValid())
                            .as(whole.toText())
                            .isTrue();
                    assertThat(wing.getArea() + main.getArea())
                            .isCloseTo(whole.getArea(), Offset.offset(whole.getLength() / 2));
                });
    }

    @Test
    void anyFootprintThatIsPartedGivesTwoValidPolygons() {
        Random random = new Random(5);
        int parted = 0;
        for (int trial = 0; trial < 30_000; trial++) {
            Coordinate[] ring = new Coordinate[6 + random.nextInt(3)];
            // Most corners are near the line, where the trouble is.
            Arrays.setAll(
                    ring,
                    i -> new Coordinate(
                            random.nextInt(120),
                            -152 + (random.nextInt(4) > 0 ? random.nextInt(25) - 12 : random.nextInt(200) - 100)));
            ring[0] = new Coordinate(0, 0);
            ring[1] = new Coordinate(100, 0);
            ring[ring.length - 1] = ring[0];
            Polygon polygon = Overlay.FACTORY.createPolygon(ring);
            Optional<Wing> wing = polygon.isValid() ? behind(polygon, 152) : Optional.empty();
            if (wing.isPresent()) {
                parted++;
                assertThat(wing.get().outline().toPolygon().isValid()
                                && wing.get().mainBlock().toPolygon().isValid())
                        .as(polygon.toText())
                        .isTrue();
            }
        }
        assertThat(parted).isGreaterThan(500);
    }

    private static Optional<Wing> behind(String wkt, int depthTexels) throws ParseException {
        return behind((Polygon) new WKTReader().read(wkt), depthTexels);
    }

    /** The main wall is the one along Z = 0. */
    private static Optional<Wing> behind(Polygon polygon, int depthTexels) {
        Shape shape = Shape.of(polygon);
        int main = shape.edges().stream()
                .map(edge -> edge.from().z() == 0 && edge.to().z() == 0)
                .toList()
                .indexOf(true);
        return Wing.behind(shape, main, depthTexels);
    }
}
