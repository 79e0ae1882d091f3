package org.rowhome.citygen.model.building;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.stamp.GlassBay;
import org.rowhome.citygen.art.stamp.SignText;
import org.rowhome.citygen.art.stamp.Spandrelled;
import org.rowhome.citygen.art.stamp.TradeSign;
import org.rowhome.citygen.art.stamp.WindowStamp;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.citygen.testing.TestMap;

class FacadeTest {
    /** Decided by the planner or built by the roof. */
    private static final Set<Feature> NOT_THE_FACADES = EnumSet.of(
            Feature.CHIMNEYS,
            Feature.CORNER_STORE,
            Feature.DORMERS,
            Feature.OVERHANG,
            Feature.PLANT_ROOM,
            Feature.PORCH,
            Feature.REAR_WING,
            Feature.ROOF_DECK,
            Feature.SHOPS,
            Feature.SOLAR_PANELS,
            Feature.STEEPLE,
            Feature.WATER_TANK);

    private static City town;
    private static List<Building> buildings;
    private static String deli;
    private static String unreadable;
    private static String blue;
    private static String tower;

    @BeforeAll
    static void generate(@TempDir Path folder) throws IOException {
        TestMap map = new TestMap(130);
        for (int i = 0; i < 16; i++) {
            map.box(
                    "building=house;addr:street=Main;addr:housenumber=" + (100 + i) + ";height="
                            + (i % 5 == 4 ? 18 : 8 + i / 6 * 3),
                    i * 6,
                    0,
                    6,
                    14);
        }
        deli = map.box("building=retail;shop=convenience;name=Lee Deli;height=10", 100, 0, 7, 14);
        unreadable = map.box("building=retail;shop=books;name=東京書店;height=10", 107, 0, 7, 14);
        blue = map.box("building=house;building:material=wood;building:colour=#4068a8;height=10", 114, 0, 7, 14);
        map.box("building=retail;shop=bakery;height=11", 123, 0, 7, 14);
        map.box("building=civic;height=15;name=Athenaeum", 4, 110, 26, 16);
        map.box("building=apartments;height=21", 34, 114, 22, 16);
        map.box("building=church;height=18", 60, 104, 14, 24);
        tower = map.box("building=office;height=120", 80, 110, 20, 20);
        map.box("building=parking", 100, 110, 24, 20);
        town = map.generate(folder);
        buildings = TestCities.all(town, Building.class).stream()
                .filter(building -> building.osmId() != null)
                .toList();
    }

    @Test
    void everyFeatureChangesWhatIsBuilt() {
        List<Integer> bare = fingerprints(restyled(type -> featuring(type, Map.of())));
        for (Feature feature : EnumSet.complementOf(EnumSet.copyOf(NOT_THE_FACADES))) {
            assertThat(fingerprints(restyled(type -> featuring(type, Map.of(feature, 1.0)))))
                    .as(feature.name())
                    .isNotEqualTo(bare);
        }
    }

    @Test
    void everyWindowHeadDoorAndCorniceIsDrawnDifferently() {
        assertAllDiffer(
                BuildingType.Window.values(),
                (type, kind) ->
                        with(type, List.of(kind), type.heads(), type.doors(), type.cornices(), type.features()));
        assertAllDiffer(
                BuildingType.Head.values(),
                (type, kind) ->
                        with(type, type.windows(), List.of(kind), type.doors(), type.cornices(), type.features()));
        assertAllDiffer(
                BuildingType.Entrance.values(),
                (type, kind) ->
                        with(type, type.windows(), type.heads(), List.of(kind), type.cornices(), type.features()));
        assertAllDiffer(
                BuildingType.Cornice.values(),
                (type, kind) -> with(type, type.windows(), type.heads(), type.doors(), List.of(kind), type.features()));
    }

    @Test
    void aShopShowsItsNameOrElseAPicture() {
        assertThat(drawings(deli, SignText.class)).extracting(SignText::lines).contains(List.of("Lee Deli"));
        assertThat(drawings(unreadable, SignText.class)).isEmpty();
        assertThat(drawings(unreadable, TradeSign.class)).isNotEmpty();
    }

    @Test
    void materialAndColourTagsChooseThePatternAndTheNearestRamp() {
        Building building = TestMap.pieces(town, blue).get(0);
        assertThat(Finishes.pick(building, town.style(), town.dice(building)).wall())
                .satisfies(
                        wall -> assertThat(wall.drawing()).isEqualTo(Masonry.SIDING),
                        wall -> assertThat(wall.paint() & 0xFF).isEqualTo(Ramp.BLUE.ordinal()));
    }

    @Test
    void aTowerHasWindowsAboveItsLowNeighbourAtEveryDensityThatShowsThem() {
        Building building = TestMap.pieces(town, tower).get(0);
        for (int level = 0; level <= 4; level++) {
            assertThat(new Models(town)
                            .mesh(building, level).faces().stream()
                                    .filter(face -> face.skin().drawing() instanceof GlassBay
                                            || face.skin().drawing() instanceof WindowStamp
                                            || face.skin().drawing() instanceof Spandrelled)
                                    .filter(face -> face.corners()[7] > building.heightPx() / 2f)
                                    .map(face -> List.of(Math.round(face.normalX()), Math.round(face.normalZ())))
                                    .distinct())
                    .as("walls with windows at level " + level)
                    .hasSize(4);
        }
    }

    @Test
    void theExtremesOfTheAllowedSizesStillBuild() {
        Map<Feature, Double> all =
                Arrays.stream(Feature.values()).collect(Collectors.toMap(feature -> feature, feature -> 0.6));
        for (var sizes :
                List.of(new BuildingType.Sizes(40, 0, 7, 7, 10), new BuildingType.Sizes(400, 18, 160, 160, 400))) {
            Style style = restyled(type -> new BuildingType(
                    type.weight(),
                    type.uses(),
                    type.fits(),
                    type.storeys(),
                    sizes,
                    type.windows(),
                    type.heads(),
                    type.doors(),
                    type.cornices(),
                    type.roofShapes(),
                    type.walls(),
                    type.roofs(),
                    type.trim(),
                    type.paint(),
                    all));
            for (int level = 0; level <= 6; level++) {
                for (Building building : buildings) {
                    MeshBuilder mesh = new MeshBuilder(new Spot(0, 0), level);
                    BuildingModel.build(mesh, building, Finishes.pick(building, style, town.dice(building)));
                    assertThat(mesh.build().faces())
                            .isNotEmpty()
                            .allMatch(face -> face.mapping().periodU() > 0
                                    && face.mapping().periodV() > 0);
                }
            }
        }
    }

    @Test
    void eachLowerDensityHasFewerFaces() {
        List<Integer> counts = IntStream.rangeClosed(0, 5)
                .mapToObj(level -> buildings.stream()
                        .mapToInt(building ->
                                new Models(town).mesh(building, level).faces().size())
                        .sum())
                .toList();
        assertThat(counts).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void aRunMatchesInBuildButNotInPaint() {
        Building house = buildings.stream()
                .filter(building -> building.address() != null)
                .findFirst()
                .orElseThrow();
        List<Finishes> owners = IntStream.range(0, 20)
                .mapToObj(owner -> Finishes.pick(house, town.style(), Dice.of(1, owner)))
                .toList();
        assertThat(owners.stream()
                        .map(own -> List.of(
                                own.material(),
                                own.trim(),
                                own.glazing(),
                                own.head(),
                                own.entrance(),
                                own.corniceKind()))
                        .distinct())
                .hasSize(1);
        assertThat(owners.stream().map(Finishes::paint).distinct().count()).isGreaterThan(3);
    }

    @Test
    void peopleLeanOutOfWindowsThatAreDrawn() {
        int leaners = 0;
        for (Building building : buildings) {
            Optional<Fenestration.Sill> sill = Fenestration.leaningSill(building, town.style(), town.dice(building));
            if (sill.isPresent()) {
                leaners++;
                Mesh mesh = new Models(town).mesh(building, 0);
                Spot at = building.footprint()
                        .edges()
                        .get(sill.get().wall())
                        .at(sill.get().centreTexels(), 0);
                assertThat(mesh.faces())
                        .anyMatch(face -> isGlassAt(
                                face,
                                at.x() - mesh.origin().x(),
                                Grid.CURB_PX + sill.get().heightPx(),
                                at.z() - mesh.origin().z()));
            }
        }
        assertThat(leaners).isGreaterThan(8);
    }

    /** Whether the face shows glass just above a sill. */
    private static boolean isGlassAt(Face face, double x, double h, double z) {
        float[] at = face.corners();
        Face.Mapping map = face.mapping();
        boolean within = x >= Math.min(at[0], at[3]) - 1
                && x <= Math.max(at[0], at[3]) + 1
                && z >= Math.min(at[2], at[5]) - 1
                && z <= Math.max(at[2], at[5]) + 1
                && h >= at[1]
                && h < at[7];
        int u = (int) (map.u() + map.uPerX() * (x - at[0]) + map.uPerZ() * (z - at[2]));
        int v = (int) (map.v() + h - at[1]);
        int window = Ink.CLEAR.with(Ink.Flag.WINDOW).bits();
        return within
                && IntStream.rangeClosed(-2, 2)
                        .anyMatch(aside -> (face.tile()
                                                .at(
                                                        Math.floorMod(u + aside, map.periodU()),
                                                        Math.floorMod(v + 2, map.periodV()))
                                                .bits()
                                        & window)
                                != 0);
    }

    private static <T> void assertAllDiffer(T[] kinds, BiFunction<BuildingType, T, BuildingType> change) {
        assertThat(Arrays.stream(kinds)
                        .map(kind -> fingerprints(restyled(type -> change.apply(type, kind))))
                        .toList())
                .doesNotHaveDuplicates();
    }

    /** Of corners, colours and texels, so that two recipes for the same picture count as the same. */
    private static List<Integer> fingerprints(Style style) {
        Map<Tile, Integer> texels = new IdentityHashMap<>();
        return buildings.stream()
                .map(building -> {
                    MeshBuilder mesh = new MeshBuilder(new Spot(0, 0), 0);
                    BuildingModel.build(mesh, building, Finishes.pick(building, style, town.dice(building)));
                    return mesh.build().faces().stream()
                            .mapToInt(face -> Objects.hash(
                                    Arrays.hashCode(face.corners()),
                                    face.skin().paint(),
                                    texels.computeIfAbsent(face.tile(), tile -> Arrays.hashCode(tile.texels()))))
                            .sum();
                })
                .toList();
    }

    private static Style restyled(UnaryOperator<BuildingType> change) {
        Style style = town.style();
        Map<String, BuildingType> types = new LinkedHashMap<>(style.buildings());
        types.replaceAll((name, type) -> change.apply(type));
        return new Style(
                style.name(),
                style.ramps(),
                style.streets(),
                style.infill(),
                types,
                style.signs(),
                style.props(),
                style.life());
    }

    /** With walls of several kinds, stone among them, for the features that choose between walls. */
    private static BuildingType featuring(BuildingType type, Map<Feature, Double> features) {
        return new BuildingType(
                type.weight(),
                type.uses(),
                type.fits(),
                type.storeys(),
                type.sizes(),
                type.windows(),
                type.heads(),
                type.doors(),
                type.cornices(),
                type.roofShapes(),
                Map.of(BuildingType.Material.ASHLAR, List.of("stone", "granite", "brownstone")),
                type.roofs(),
                type.trim(),
                type.paint(),
                features);
    }

    private static BuildingType with(
            BuildingType type,
            List<BuildingType.Window> windows,
            List<BuildingType.Head> heads,
            List<BuildingType.Entrance> doors,
            List<BuildingType.Cornice> cornices,
            Map<Feature, Double> features) {
        return new BuildingType(
                type.weight(),
                type.uses(),
                type.fits(),
                type.storeys(),
                type.sizes(),
                windows,
                heads,
                doors,
                cornices,
                type.roofShapes(),
                type.walls(),
                type.roofs(),
                type.trim(),
                type.paint(),
                features);
    }

    private static <T extends Drawing> List<T> drawings(String osmId, Class<T> kind) {
        return new Models(town)
                .mesh(TestMap.pieces(town, osmId).get(0), 0).faces().stream()
                        .map(face -> face.skin().drawing())
                        .filter(kind::isInstance)
                        .map(kind::cast)
                        .toList();
    }
}
