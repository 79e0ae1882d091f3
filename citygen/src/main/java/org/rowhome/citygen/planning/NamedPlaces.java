package org.rowhome.citygen.planning;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Street;
import org.rowhome.ingest.feature.Address;
import org.rowhome.ingest.feature.CityMap;

/** Lists the addresses and names that can be searched for. What is in a building is placed outside its door. */
final class NamedPlaces {
    private static final int DOORSTEP_TEXELS = 24;

    private final AffineTransformation toPlan;
    private final SpatialIndex<Building> buildings;
    private final List<Place> places = new ArrayList<>();

    /** Listed last, because a house's sheds and annexes often carry its address too. */
    private final List<Place> doorless = new ArrayList<>();

    private NamedPlaces(AffineTransformation toPlan, List<Building> buildings) {
        this.toPlan = toPlan;
        this.buildings =
                new SpatialIndex<>(buildings, building -> building.footprint().envelope());
    }

    static List<Place> of(CityMap map, AffineTransformation toPlan, List<Cell> cells) {
        NamedPlaces named = new NamedPlaces(toPlan, Cell.buildingsOf(cells));
        named.addStreets(cells);
        map.areas()
                .forEach(area -> named.add(
                        area.name(), null, () -> area.shape().getInteriorPoint().getCoordinate()));
        map.buildings()
                .forEach(building -> named.add(
                        building.name(),
                        building.address(),
                        () -> building.footprint().getInteriorPoint().getCoordinate()));
        map.points().forEach(point -> named.add(point.name(), point.address(), point::position));
        named.places.addAll(named.doorless);
        return named.places;
    }

    /** A street is placed half-way along its middle stretch. */
    private void addStreets(List<Cell> cells) {
        Map<String, List<Street>> byName = new TreeMap<>();
        for (Cell cell : cells) {
            for (Street street : cell.streets()) {
                String name = street.name();
                if (name != null) {
                    byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(street);
                }
            }
        }
        byName.forEach((name, stretches) -> {
            Edge longest =
                    Edge.longest(stretches.get(stretches.size() / 2).centre().edges());
            places.add(new Place(Place.Kind.NAME, name, longest.at(longest.length() / 2, 0)));
        });
    }

    private void add(@Nullable String name, @Nullable Address address, Supplier<Coordinate> metres) {
        if (name == null && address == null) {
            return;
        }
        Coordinate at = toPlan.transform(metres.get(), new Coordinate());
        Optional<Spot> doorstep = buildings.near(new Envelope(at)).stream()
                .filter(building -> building.footprint().contains(at.x, at.y))
                .flatMap(building -> building.doorstep(DOORSTEP_TEXELS).stream())
                .findFirst();
        Spot spot = doorstep.orElse(Spot.nearest(at));
        if (name != null) {
            places.add(new Place(Place.Kind.NAME, name, spot));
        }
        if (address != null && !address.street().isEmpty()) {
            (doorstep.isPresent() ? places : doorless)
                    .add(new Place(Place.Kind.ADDRESS, address.number() + " " + address.street(), spot));
        }
    }
}
