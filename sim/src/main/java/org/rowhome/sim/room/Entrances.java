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
import org.rowhome.citygen.room.FloorPlan;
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

    /**
     * The building of the player's own flat, near the city's home corner and if possible facing the home view: a house with
     * an upstairs, or failing that a block of flats.
     */
    public static Optional<Interior> home(City city) {
        Spot corner = city.summary().home().at();
        List<Building> near = city.blocks(corner.within(3 * SEARCH_TEXELS)).stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> building.door() != null && building.name() == null && building.storeys() > 1)
                .sorted(Comparator.comparingDouble(
                        building -> building.doorstep(0).orElseThrow().distance(corner)
                                + (showsItsDoor(building) ? 0 : 2 * SEARCH_TEXELS)))
                .toList();
        return near.stream()
                .filter(building -> building.shops().isEmpty()
                        && building.footprint().envelope().getArea() < HOUSE_SQUARE_TEXELS)
                .map(building -> new Interior(building, city.dice(building)))
                .filter(house -> isLivedIn(house, 0) && house.floor(0).people().size() < 2)
                .findFirst()
                .or(() -> near.stream()
                        .map(building -> new Interior(building, city.dice(building)))
                        .filter(flats -> flats.shop().isEmpty() && isLivedIn(flats, 1))
                        .findFirst());
    }

    /** The storey of a {@link #home} that the player lives on. */
    public static int livedOn(Interior home) {
        return isLivedIn(home, 0) ? 0 : 1;
    }

    private static boolean isLivedIn(Interior building, int storey) {
        if (building.storeys().count() < 2) {
            return false;
        }
        List<Purpose> rooms = building.floor(storey).rooms().stream()
                .map(FloorPlan.Room::purpose)
                .toList();
        return rooms.size() > 1
                && rooms.contains(Purpose.PARLOUR)
                && !rooms.contains(Purpose.LOBBY)
                && !rooms.contains(Purpose.OFFICE);
    }

    private static boolean showsItsDoor(Building building) {
        Edge front = building.footprint()
                .edge(Objects.requireNonNull(building.door()).wall());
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
