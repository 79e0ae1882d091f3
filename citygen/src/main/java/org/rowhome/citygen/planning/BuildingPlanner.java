package org.rowhome.citygen.planning;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Wall;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.BuildingType.Measure;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.MapBuilding;
import org.rowhome.ingest.feature.MapPoint;

/** Decides a building's type, height and roof, what each wall faces, and where its door and shops are. */
record BuildingPlanner(
        Style style, long seed, SpatialIndex<Footprint> footprints, Frontages frontages, Walkways walkways) {
    private static final int RUN_TEXELS = Grid.texels(24);

    private static final int FOOTWAY_TEXELS = 16;
    private static final int TREAD_TEXELS = 4;
    private static final int PORCH_TEXELS = 34;

    private static final int USUAL_HEIGHT_PX = 220;
    private static final int TALLEST_WITH_STEEPLE_PX = 520;

    static BuildingPlanner of(Style style, long seed, List<Footprint> all, StreetNetwork network, Envelope frame) {
        SpatialIndex<Footprint> footprints = new SpatialIndex<>(all, Footprint::envelope);
        Frontages frontages = Frontages.of(network.streets());
        return new BuildingPlanner(
                style, seed, footprints, frontages, new Walkways(network, frame, frontages, footprints));
    }

    Draft plan(Footprint footprint, Shape curb) {
        BuildingFacts facts = footprint.facts();
        Surroundings around = new Surroundings(
                footprint, footprint.shape().edges(), footprints.near(footprint.envelope(), Surroundings.REACH_TEXELS));
        Approaches approaches = Approaches.of(around, curb, frontages, walkways);
        Double metres = around.likelyMetres();
        int likelyPx = metres == null ? USUAL_HEIGHT_PX : Grid.heightPx(metres);
        List<Draft.Contact> contacts = around.contacts(likelyPx);
        List<Abutment> abutments = contacts.stream().map(Draft.Contact::guess).toList();
        List<Wall> walls = approaches.walls(abutments, likelyPx);
        int front = approaches.front(
                walls,
                footprint.squareMetres() < Footprint.HOUSE_SQUARE_METRES || facts.use() == MapBuilding.Use.WORSHIP,
                address(footprint));
        Edge frontEdge = front < 0 ? null : around.edges().get(front);
        Dice own = Dice.of(seed, footprint.id());
        Dice run = new Dice(run(footprint, frontEdge).id());
        String typeName =
                TypeChooser.choose(style.buildings(), facts.use(), measures(footprint, metres, frontEdge), run);
        BuildingType type = style.buildingType(typeName);

        boolean lowForShops = metres != null && metres < BuildingFacts.METRES_PER_LEVEL;
        List<Shop> shops =
                lowForShops ? List.of() : new Shopfronts(around, approaches, walls, front, own).plan(type, run);
        Door door = front < 0 ? null : door(approaches, front, type, shops, run, own);
        if (front >= 0) {
            walls.set(front, Wall.FRONT);
        }
        RoofPlanner.Planned roof = new RoofPlanner(footprint, around.edges(), walls, front).plan(type, run, own);
        int floorPx = door == null || !shops.isEmpty()
                ? 0
                : Math.min(type.sizes().floorPx(), door.stoopTexels() / TREAD_TEXELS * 3);
        Elevation elevation = new Elevations(facts, type, run).fit(metres, roof.risePx(), floorPx, !shops.isEmpty());
        if (door != null && elevation.floorPx() == 0) {
            door = new Door(front, door.centreTexels(), 0, false, door.clearTexels());
        }
        boolean steeple = door != null
                && facts.whole() == null
                && elevation.heightPx() < TALLEST_WITH_STEEPLE_PX
                && type.has(Feature.STEEPLE, run, own);
        var look = new Building.Look(
                run.state(),
                Claddings.of(facts.walls(), type.walls(), false, style, run),
                Claddings.of(facts.roof().finish(), type.roofs(), true, style, run),
                steeple ? own.on("steeple").between(220, 340) : 0);
        return new Draft(
                new Building(
                        footprint.id(),
                        facts.osmId(),
                        footprint.shape(),
                        List.copyOf(walls),
                        abutments,
                        door,
                        List.copyOf(shops),
                        elevation,
                        roof.over(elevation, shops),
                        look,
                        typeName,
                        facts.label().name(),
                        address(footprint)),
                contacts);
    }

    /** Houses match if their fronts face the same way in one square of the plan, so an edit rerolls no neighbour. */
    private Dice run(Footprint footprint, @Nullable Edge front) {
        BuildingFacts.Whole whole = footprint.facts().whole();
        if (whole != null || front == null || footprint.squareMetres() > Footprint.HOUSE_SQUARE_METRES) {
            return Dice.of(seed, whole == null ? footprint.id() : whole.id()).on("run");
        }
        Spot middle = front.at(front.length() / 2, 0);
        return Dice.of(seed, Math.floorDiv(middle.x(), RUN_TEXELS))
                .on(Math.floorDiv(middle.z(), RUN_TEXELS))
                .on(Math.round(front.outX()) * 3 + Math.round(front.outZ()));
    }

    private static Map<Measure, Double> measures(Footprint footprint, @Nullable Double metres, @Nullable Edge front) {
        BuildingFacts.Whole whole = footprint.facts().whole();
        Map<Measure, Double> measures = new EnumMap<>(Measure.class);
        measures.put(Measure.AREA_SQUARE_METRES, whole == null ? footprint.squareMetres() : whole.squareMetres());
        Double height = whole == null ? metres : whole.heightMetres();
        if (height != null) {
            measures.put(Measure.HEIGHT_METRES, height);
        }
        if (front != null && (whole == null || whole.row())) {
            measures.put(Measure.FRONT_METRES, front.length() / Grid.TEXELS_PER_METRE);
        }
        return measures;
    }

    /** A house has its door in an end bay, next to its neighbour's, and a wider building in the middle. */
    private static Door door(Approaches approaches, int wall, BuildingType type, List<Shop> shops, Dice run, Dice own) {
        Edge edge = approaches.around().edges().get(wall);
        int length = (int) edge.length();
        Bays bays = Bays.fit(length, type.sizes().bayTexels());
        double position = edge.from().x() * edge.alongX() + edge.from().z() * edge.alongZ();
        boolean left = Math.floorMod(Math.round(position / Math.max(64, length / 8 * 8)), 2) == 0;
        boolean central = bays.count() > 3 || (bays.count() == 3 && length > 130);
        int centre = central ? bays.centre(bays.count() / 2) : bays.centre(left ? 0 : bays.count() - 1);
        if (shops.stream().anyMatch(shop -> shop.covers(wall, length / 2 + 4))
                || !Double.isFinite(approaches.doorway(wall, centre))) {
            centre = length / 2;
        }
        for (Shop shop : shops) {
            if (shop.covers(wall, centre)) {
                return new Door(wall, shop.doorTexels(), 0, false, (int) approaches.doorway(wall, shop.doorTexels()));
            }
        }
        int clear = (int) approaches.doorway(wall, centre);
        int steps = type.sizes().floorPx() / 3 * TREAD_TEXELS;
        boolean porch =
                steps > 0 && type.has(Feature.PORCH, run, own) && clear >= PORCH_TEXELS + 2 * FOOTWAY_TEXELS - 8;
        int stoop = porch ? PORCH_TEXELS : Math.min(steps == 0 ? 0 : steps + 2, Math.max(0, clear - FOOTWAY_TEXELS));
        return new Door(wall, centre, stoop < TREAD_TEXELS ? 0 : stoop, porch, clear);
    }

    private static @Nullable Address address(Footprint footprint) {
        Address own = footprint.facts().label().address();
        return own != null
                ? own
                : footprint.points().stream()
                        .map(MapPoint::address)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }
}
