package org.rowhome.sim.room;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.room.Interior;
import org.rowhome.citygen.room.Purpose;
import org.rowhome.citygen.room.Station;

/** Finds ways indoors. */
public final class Entrances {
    private static final int SEARCH_TEXELS = Grid.texels(80);

    private static final int HOUSE_SQUARE_TEXELS = 200 * 120;

    private Entrances() {}

    /** The room whose way in is nearest, among those of the building at a spot if there is one. */
    public static Optional<Indoors> nearest(City city, Spot at) {
        List<Block> blocks = city.blocks(at.within(SEARCH_TEXELS));
        List<Building> buildings = blocks.stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> building.door() != null)
                .toList();
        List<Building> under = buildings.stream()
                .filter(building -> building.footprint().contains(at.x(), at.z()))
                .toList();
        Stream<Indoors> rooms = (under.isEmpty() ? buildings : under)
                .stream()
                        .sorted(Comparator.comparingDouble(
                                building -> building.doorstep(0).orElseThrow().distance(at)))
                        .limit(12)
                        .flatMap(building -> Interior.behindEachDoor(building, city.dice(building)).stream());
        return Stream.<Indoors>concat(rooms, under.isEmpty() ? stations(blocks) : Stream.empty())
                .min(Comparator.comparingDouble(place -> place.entrance().distance(at)));
    }

    /** The player's own: the house with an upstairs that is nearest to the city's home corner, if possible facing the home view. */
    public static Optional<Interior> home(City city) {
        Spot corner = city.summary().home().at();
        return city.blocks(corner.within(3 * SEARCH_TEXELS)).stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> building.door() != null
                        && building.name() == null
                        && building.shops().isEmpty()
                        && building.storeys() > 1
                        && building.footprint().envelope().getArea() < HOUSE_SQUARE_TEXELS)
                .sorted(Comparator.comparingDouble(
                        building -> building.doorstep(0).orElseThrow().distance(corner)
                                + (showsItsDoor(building) ? 0 : 2 * SEARCH_TEXELS)))
                .map(building -> new Interior(building, city.dice(building)))
                .filter(house -> house.storeys().count() > 1
                        && house.floor(0).rooms().size() > 1
                        && house.floor(0).rooms().get(0).purpose() == Purpose.PARLOUR
                        && house.floor(0).people().size() < 2)
                .findFirst();
    }

    private static boolean showsItsDoor(Building building) {
        Edge front = building.footprint()
                .edges()
                .get(Objects.requireNonNull(building.door()).wall());
        return front.outX() + front.outZ() > 0;
    }

    public static Stream<Station> stations(City city, Spot near, int texels) {
        return stations(city.blocks(near.within(texels)));
    }

    private static Stream<Station> stations(List<Block> blocks) {
        return blocks.stream()
                .flatMap(block -> block.props().stream())
                .filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                .map(Station::under);
    }
}
