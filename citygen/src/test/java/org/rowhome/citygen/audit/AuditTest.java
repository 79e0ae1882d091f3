package org.rowhome.citygen.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.ingest.testing.TestFiles;

/** Each audit passes on real cities, and fails on one that is broken in its own way. */
class AuditTest {
    private final City sample = TestCities.sample();
    private final Block block = TestCities.all(sample, Block.class).stream()
            .max(Comparator.comparingInt(each -> each.buildings().size()))
            .orElseThrow();
    private final Building house = block.buildings().stream()
            .filter(building -> building.door() != null)
            .findFirst()
            .orElseThrow();

    @Test
    void theSamplePasses() {
        assertPasses(sample);
    }

    @Test
    void aCityWithoutAGridPasses() {
        assertPasses(TestCities.of(TestFiles.extract("world/tokyo-waseda.osm")));
    }

    @Test
    void theReferencePasses() {
        assertPasses(TestCities.reference());
    }

    @Test
    void anOpenCurbIsFound() {
        Polyline ring = block.curb().rings().get(0);
        Block open = withCurb(new Shape(List.of(ring.between(0, ring.size() - 2))));
        assertThat(BlockAudits.groups(withBlocks(blocks -> blocks.contains(block) ? List.of(open) : blocks)))
                .singleElement()
                .asString()
                .contains("open");
    }

    @Test
    void aBuildingInTheRoadIsFound() {
        Street street = TestCities.all(sample, Street.class).stream()
                .max(Comparator.comparingInt(Street::widthTexels))
                .orElseThrow();
        Edge along = street.centre().edges().get(0);
        Building moved = withFootprint(Lines.rectangle(along, along.length() / 2, along.length() / 2 + 30, 10, 40));
        assertThat(BlockAudits.obstacles(sample, withBuildings(List.of(moved))))
                .singleElement()
                .asString()
                .contains("in the carriageway");
    }

    @Test
    void aWalledInDoorIsFound() {
        Spot step = house.doorstep(6).orElseThrow();
        Building inTheWay =
                withFootprint(Lines.rectangle(new Edge(step, new Spot(step.x() + 1, step.z())), -9, 9, -9, 9));
        City blocked = withBlocks(
                blocks -> blocks.contains(block) ? List.of(withBuildings(List.of(house, inTheWay))) : blocks);
        assertThat(BlockAudits.doors(blocked, block)).singleElement().asString().contains("walled in");
    }

    @Test
    void aLedgeAtHalfAPixelIsFound() {
        assertThat(MeshAudits.heights(house, mesh(0, 10.5, 0, 0, 10.5, 4, 4, 10.5, 0)))
                .singleElement()
                .asString()
                .contains("10.5 px");
    }

    @Test
    void badFacesAreFound() {
        assertThat(MeshAudits.faces(house, mesh(0, 10, 0, 0, 10, 4, 4, 10, 0))).isEmpty();
        assertThat(MeshAudits.faces(house, mesh(0, 10, 0, 4, 10, 0, 0, 10, 4)))
                .singleElement()
                .asString()
                .contains("upside down");
        assertThat(MeshAudits.faces(house, mesh(0, 9000, 0, 0, 9000, 4, 4, 9000, 0)))
                .singleElement()
                .asString()
                .contains("out of");
        Mesh collapsed = mesh(0, 10, 0, 0, 10, 4, 4, 10, 0);
        Arrays.fill(collapsed.faces().get(0).corners(), 1);
        assertThat(MeshAudits.faces(house, collapsed))
                .singleElement()
                .asString()
                .contains("no area");
    }

    @Test
    void aBuildingInTwoGroupsIsFound() {
        assertThat(BlockAudits.groups(withBlocks(blocks ->
                        Stream.concat(blocks.stream(), blocks.stream()).toList())))
                .isNotEmpty()
                .allMatch(fault -> fault.problem().contains("two groups"));
    }

    @Test
    void gapsAndOverlapsAreFound() {
        assertThat(GroundAudit.search(withBlocks(blocks ->
                        blocks.stream().filter(each -> each.id() != block.id()).toList())))
                .singleElement()
                .asString()
                .contains("gap");
        assertThat(GroundAudit.search(withBlocks(
                        blocks -> Stream.concat(blocks.stream(), blocks.stream().filter(block::equals))
                                .toList())))
                .singleElement()
                .asString()
                .contains("overlap");
    }

    @Test
    void aPropInTheRoadIsFound() {
        Spot junction = Gazetteer.find(sample, "Spruce & 11th").at();
        assertThat(BlockAudits.obstacles(sample, withBinAt(junction)))
                .singleElement()
                .asString()
                .contains("in the carriageway");
    }

    @Test
    void aBlockedDoorIsFound() {
        assertThat(BlockAudits.doors(sample, withBinAt(house.doorstep(8).orElseThrow())))
                .singleElement()
                .asString()
                .contains("bin in its doorway");
    }

    private static void assertPasses(City city) {
        Audit.OF_THE_PLAN.forEach(
                audit -> assertThat(audit.search().apply(city).stream().limit(5))
                        .as(audit.claim())
                        .isEmpty());
    }

    private Block withCurb(Shape curb) {
        return new Block(block.id(), curb, block.borders(), List.of(), List.of(), List.of(), List.of());
    }

    private Block withBuildings(List<Building> buildings) {
        return new Block(block.id(), block.curb(), block.borders(), List.of(), List.of(), buildings, List.of());
    }

    private Building withFootprint(Shape footprint) {
        return new Building(
                1,
                null,
                footprint,
                Collections.nCopies(4, Wall.SIDE),
                List.of(),
                null,
                List.of(),
                house.elevation(),
                house.roof(),
                house.look(),
                house.type(),
                null,
                null);
    }

    private Block withBinAt(Spot at) {
        return block.withProps(List.of(new Prop(1, Prop.Kind.BIN, at, 18, 0, null, true)));
    }

    private Mesh mesh(double... corners) {
        Spot at = house.footprint().rings().get(0).spot(0);
        MeshBuilder mesh = new MeshBuilder(at, 0);
        new Frame(mesh, at.x(), at.z(), 1, 0, 0, 0).face(Skin.of(Ramp.BRICK), corners);
        return mesh.build();
    }

    private City withBlocks(UnaryOperator<List<Block>> change) {
        return new City(sample.summary(), sample.style(), sample.cellBounds(), new City.Store() {
            @Override
            public Cell cell(int index) {
                Cell cell = sample.store().cell(index);
                return new Cell(
                        cell.carriageways(),
                        cell.streets(),
                        change.apply(cell.blocks()),
                        cell.waters(),
                        cell.bridges());
            }

            @Override
            public List<Place> places(Place.Kind kind) {
                return List.of();
            }

            @Override
            public Map<String, List<String>> notices() {
                return Map.of();
            }
        });
    }
}
