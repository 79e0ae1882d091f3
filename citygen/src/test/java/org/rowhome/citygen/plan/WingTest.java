package org.rowhome.citygen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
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

    /** The main wall is the one along Z = 0. */
    private static Optional<Wing> behind(String wkt, int depthTexels) throws ParseException {
        Shape shape = Shape.of((Polygon) new WKTReader().read(wkt));
        int main = shape.edges().stream()
                .map(edge -> edge.from().z() == 0 && edge.to().z() == 0)
                .toList()
                .indexOf(true);
        return Wing.behind(shape, main, depthTexels);
    }
}
