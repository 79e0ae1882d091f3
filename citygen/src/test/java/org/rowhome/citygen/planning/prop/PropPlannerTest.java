package org.rowhome.citygen.planning.prop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.style.PropStyle;
import org.rowhome.citygen.testing.TestCities;

class PropPlannerTest {
    @Test
    void everyPropStandsOnItsBlockOutsideItsBuildings() {
        for (Block block : TestCities.all(TestCities.reference(), Block.class)) {
            assertThat(block.props())
                    .filteredOn(prop -> prop.kind() != Prop.Kind.GROVE)
                    .allMatch(prop -> isOutdoors(block, prop.at()));
        }
    }

    @Test
    void theReferenceHasEveryKindOfPropThatNeedsNoMapping() {
        assertThat(TestCities.all(TestCities.reference(), Prop.class).stream()
                        .map(Prop::kind)
                        .distinct())
                .containsAll(EnumSet.complementOf(EnumSet.of(Prop.Kind.FOUNTAIN, Prop.Kind.GROVE)));
    }

    @Test
    void signsAndSubwayEntrancesCarryRealNames() {
        List<Prop> props = TestCities.all(TestCities.reference(), Prop.class);
        assertThat(props)
                .filteredOn(prop -> prop.kind() == Prop.Kind.STREET_SIGN)
                .extracting(Prop::label)
                .contains("Spruce St\nS 11th St", "South St\nS 4th St");
        assertThat(props)
                .filteredOn(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                .anyMatch(prop -> String.valueOf(prop.label()).contains("Locust"));
    }

    @Test
    void aLongNameIsShortenedAndOneInAnotherScriptLeftOut() {
        PropMaker maker = new PropMaker(TestCities.sample().style().props(), 0);
        assertThat(maker.signText("South Christopher Columbus Boulevard")).isEqualTo("S Christopher");
        assertThat(maker.signText("早稲田通り")).isNull();
    }

    @Test
    void aWoodIsAFewGrovesWhoseTreesAllStandInIt() {
        Shape wood = Shape.of(Overlay.FACTORY.createPolygon(new Coordinate[] {
            new Coordinate(0, 0), new Coordinate(16_000, 0), new Coordinate(0, 16_000), new Coordinate(0, 0)
        }));
        Block block = new Block(
                1,
                wood,
                Collections.nCopies(3, Block.Border.OPEN),
                List.of(new Cover(Cover.Kind.WOOD, wood)),
                List.of(),
                List.of(),
                List.of());
        PropStyle style = TestCities.sample().style().props();
        Site site = new Site(block, List.of(), List.of());
        new Planting(site, new PropMaker(style, 0)).plant();
        List<Prop> trees = site.props().stream()
                .flatMap(grove -> Grove.trees(grove, style, 0).stream())
                .toList();
        assertThat(site.props()).hasSizeLessThan(200);
        assertThat(trees).hasSizeGreaterThan(8000).allMatch(tree -> isOutdoors(block, tree.at()));
    }

    private static boolean isOutdoors(Block block, Spot at) {
        return block.curb().contains(at.x(), at.z())
                && block.buildings().stream()
                        .noneMatch(building -> building.footprint().contains(at.x(), at.z()));
    }
}
