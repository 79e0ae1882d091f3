package org.rowhome.citygen.planning;

import java.util.List;
import java.util.Map;
import org.rowhome.citygen.Layers;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.citygen.planning.prop.PropPlanner;
import org.rowhome.citygen.planning.traffic.TrafficPlanner;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.Parallel;

/** A city but for its props and traffic, which need much memory and not the map, and so wait until it can be freed. */
public record BareCity(
        Summary summary,
        Style style,
        List<Cell> cells,
        PropPlanner props,
        List<Place> places,
        Map<String, List<String>> notices) {
    private record InMemory(List<Cell> cells, List<Place> allPlaces, Map<String, List<String>> notices)
            implements City.Store {
        @Override
        public Cell cell(int index) {
            return cells.get(index);
        }

        @Override
        public List<Place> places(Place.Kind kind) {
            return allPlaces.stream().filter(place -> place.kind() == kind).toList();
        }
    }

    public City with(Layers layers) {
        List<Cell> planned = switch (layers) {
            case BUILT -> cells;
            case FURNISHED -> props.furnish(cells);
            case ALL ->
                Parallel.both(
                        () -> TrafficPlanner.timetable(cells, summary.seed()),
                        () -> props.furnish(cells),
                        (timetable, furnished) ->
                                furnished.stream().map(timetable).toList());
        };
        int propCount = Cell.blocksOf(planned).stream()
                .mapToInt(block -> block.props().size())
                .sum();
        return new City(
                summary.counting("props", propCount),
                style,
                Parallel.map(planned, Cell::bounds),
                new InMemory(planned, places, notices));
    }
}
