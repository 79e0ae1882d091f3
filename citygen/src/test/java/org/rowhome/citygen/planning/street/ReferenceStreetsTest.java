package org.rowhome.citygen.planning.street;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.feature.WayKind;
import org.rowhome.ingest.testing.TestFiles;

/** How the reference's streets compare with the real ones. */
class ReferenceStreetsTest {
    private final City city = TestCities.reference();

    @Test
    void straightCurbsLieOnTheAxes() {
        double straight = 0;
        double onAxis = 0;
        for (Block block : TestCities.all(city, Block.class)) {
            List<Edge> edges = block.curb().edges();
            for (int i = 0; i < edges.size(); i++) {
                Edge edge = edges.get(i);
                // The sides of a rounded corner are shorter.
                if (block.borders().get(i).hasCurbstone() && edge.length() > Grid.texels(1.5)) {
                    straight += edge.length();
                    onAxis += edge.alongX() == 0 || edge.alongZ() == 0 ? edge.length() : 0;
                }
            }
        }
        assertThat(onAxis / straight).isGreaterThan(0.85);
    }

    @Test
    void mappedSidewalksLieOnOurs() {
        List<Link> sidewalks = Link.ways(
                Ingest.read(List.of(TestFiles.reference()), null, null),
                city.summary().transform().metresToPlan(),
                WayKind.SIDEWALK::equals);
        int samples = 0;
        int paved = 0;
        for (Link sidewalk : sidewalks) {
            Route route = new Route(sidewalk.line());
            for (int along = 8; along < route.length(); along += 32) {
                Spot at = route.at(along, 0);
                if (!crossesAnAlley(at, route.edgeAt(along))) {
                    samples++;
                    paved += isSidewalk(at) ? 1 : 0;
                }
            }
        }
        assertThat(samples).isGreaterThan(10_000);
        assertThat((double) paved / samples).isGreaterThan(0.95);
    }

    @Test
    void spruceIsAsWideAsMapped() {
        assertThat(metresBetweenCurbs("Spruce Street", "Spruce & 11th", 130))
                .hasSizeGreaterThan(1)
                .allSatisfy(metres -> assertThat(metres).isBetween(7.3, 8.3));
    }

    @Test
    void camacIsALittleStreet() {
        assertThat(metresBetweenCurbs("Camac Street", "Spruce & Camac", 200))
                .hasSizeGreaterThan(2)
                .allSatisfy(metres -> assertThat(metres).isBetween(2.0, 4.0));
    }

    /** Measured on the ground, half way along each stretch of a street near a corner. */
    private List<Double> metresBetweenCurbs(String name, String corner, int reachMetres) {
        Spot near = Gazetteer.find(city, corner).at();
        List<Double> widths = new ArrayList<>();
        for (Street street : TestCities.all(city, Street.class)) {
            Route route = street.route();
            Spot middle = route.at(route.length() / 2, 0);
            if (street.name() != null
                    && street.name().endsWith(name)
                    && middle.distance(near) < Grid.texels(reachMetres)
                    && route.length() > Grid.texels(15)) {
                long road = IntStream.range(-128, 128)
                        .mapToObj(across -> route.at(route.length() / 2, across + 0.5))
                        .filter(at -> blockAt(at).isEmpty())
                        .count();
                widths.add((double) road / Grid.TEXELS_PER_METRE);
            }
        }
        return widths;
    }

    private boolean crossesAnAlley(Spot at, Edge sidewalk) {
        return blockAt(at).isEmpty()
                && city.cells(new Envelope(at.toCoordinate()), box -> true).stream()
                        .flatMap(cell -> cell.streets().stream())
                        .filter(street -> street.kind() == WayKind.ALLEY
                                || city.style().streets().isLittle(street.widthTexels()))
                        .filter(street ->
                                street.centre().isWithin(at.x(), at.z(), street.widthTexels() / 2.0 + Grid.texels(1)))
                        .map(street -> street.centre().edges().get(0))
                        .anyMatch(alley ->
                                Math.abs(alley.alongX() * sidewalk.alongX() + alley.alongZ() * sidewalk.alongZ())
                                        < 0.5);
    }

    private boolean isSidewalk(Spot at) {
        return blockAt(at)
                .filter(block -> block.coverAt(at.x(), at.z())
                                .filter(kind -> kind != Cover.Kind.FORECOURT)
                                .isEmpty()
                        || block.strips().stream()
                                .anyMatch(strip -> strip.kind() == Strip.Kind.PATH
                                        && strip.line().isWithin(at.x(), at.z(), strip.widthTexels() / 2.0)))
                .isPresent();
    }

    private Optional<Block> blockAt(Spot at) {
        return city.blocks(new Envelope(at.toCoordinate())).stream()
                .filter(block -> block.curb().contains(at.x(), at.z()))
                .findFirst();
    }
}
