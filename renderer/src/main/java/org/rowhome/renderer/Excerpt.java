package org.rowhome.renderer;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Point;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.ingest.error.OptionException;

/** A city of one building or one block, for sprites. */
final class Excerpt {
    private static final int SEARCH_TEXELS = Grid.texels(60);

    private record OneCell(Cell only, City.Store whole) implements City.Store {
        @Override
        public Cell cell(int index) {
            return only;
        }

        @Override
        public List<Place> places(Place.Kind kind) {
            return whole.places(kind);
        }

        @Override
        public Map<String, List<String>> notices() {
            return whole.notices();
        }
    }

    private Excerpt() {}

    /** {@code only} and {@code at} are the shot's options. */
    static City of(City city, String only, @Nullable String at) {
        Place place = Gazetteer.find(city, at);
        Block block = switch (only) {
            case "block" -> nearest(blocksNear(city, place).stream(), Block::curb, place, "block");
            case "building" -> plinth(List.of(buildingNear(city, place)));
            default -> plinth(withId(city, only.contains("/") ? only : "way/" + only));
        };
        Cell cell = new Cell(List.of(), List.of(), List.of(block), List.of(), List.of());
        return new City(city.summary(), city.style(), List.of(cell.bounds()), new OneCell(cell, city.store()));
    }

    static Building buildingNear(City city, Place place) {
        return nearest(
                blocksNear(city, place).stream().flatMap(block -> block.buildings().stream()),
                Building::footprint,
                place,
                "building");
    }

    private static List<Building> withId(City city, String osmId) {
        List<Building> parts = city.cells()
                .flatMap(cell -> cell.blocks().stream())
                .flatMap(block -> block.buildings().stream())
                .filter(building -> osmId.equals(building.osmId()))
                .toList();
        if (parts.isEmpty()) {
            throw new OptionException("only", "this city has no building " + osmId);
        }
        return parts;
    }

    private static Block plinth(List<Building> parts) {
        Shape footprint = parts.getFirst().footprint();
        return new Block(
                ~parts.getFirst().id(),
                footprint,
                Collections.nCopies(footprint.edges().size(), Block.Border.OPEN),
                List.of(),
                List.of(),
                parts,
                List.of());
    }

    private static List<Block> blocksNear(City city, Place place) {
        return city.blocks(place.at().within(SEARCH_TEXELS));
    }

    private static <T> T nearest(Stream<T> candidates, Function<T, Shape> outline, Place place, String kind) {
        Point target = Overlay.FACTORY.createPoint(place.at().toCoordinate());
        return candidates
                .min(Comparator.comparingDouble(
                        candidate -> outline.apply(candidate).toPolygon().distance(target)))
                .orElseThrow(() -> new OptionException("at", "there is no " + kind + " near " + place.name()));
    }
}
