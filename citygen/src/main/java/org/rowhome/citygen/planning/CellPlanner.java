package org.rowhome.citygen.planning;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.planning.ground.Ground;
import org.rowhome.citygen.planning.ground.GroundPlanner;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.ingest.Parallel;

/** Plans the cells: their ground, and the buildings on it. */
record CellPlanner(GroundPlanner ground, BuildingPlanner buildings) {
    List<Cell> plan(List<Polygon> outlines, List<Footprint> footprints, StreetNetwork network) {
        List<Ground> grounds = Parallel.map(outlines, ground::divide);
        List<Polygon> lands =
                grounds.stream().flatMap(cell -> cell.land().stream()).toList();
        IdentityHashMap<Polygon, List<Footprint>> members = new IdentityHashMap<>();
        if (!lands.isEmpty()) {
            Owners.group(footprints, Footprint::polygon, lands)
                    .forEach((land, found) -> members.put(lands.get(land), found));
        }
        Map<Integer, List<Street>> streets =
                Owners.group(network.streets(), street -> street.centre().toLineString(), outlines);
        Map<Integer, List<Bridge>> bridges =
                Owners.group(network.bridges(), bridge -> bridge.centre().toLineString(), outlines);

        return Parallel.map(IntStream.range(0, outlines.size()).boxed().toList(), i -> {
                    Ground cell = grounds.get(i);
                    List<Block> blocks = cell.land().stream()
                            .map(land -> block(cell, land, members.getOrDefault(land, List.of())))
                            .toList();
                    return new Cell(
                            ground.carriageways(cell),
                            streets.getOrDefault(i, List.of()),
                            blocks,
                            ground.waters(cell),
                            bridges.getOrDefault(i, List.of()));
                })
                .stream()
                // Streets that all but coincide leave a hairline of a cell between them.
                .filter(cell -> !cell.things().isEmpty())
                .toList();
    }

    private Block block(Ground cell, Polygon land, List<Footprint> footprints) {
        Shape curb = Shape.of(land);
        List<Building> planned = Draft.settle(footprints.stream()
                .map(footprint -> buildings.plan(footprint, curb))
                .toList());
        return ground.block(cell, land, planned);
    }
}
