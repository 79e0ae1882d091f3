package org.rowhome.citygen.plan;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Box;

/** The unit of storage and culling: the ground between street centre lines, or part of it. Cells tile the map. */
public record Cell(
        List<Carriageway> carriageways,
        List<Street> streets,
        List<Block> blocks,
        List<Water> waters,
        List<Bridge> bridges,
        List<Run> runs) {
    /** A cell before its traffic is planned. */
    public Cell(
            List<Carriageway> carriageways,
            List<Street> streets,
            List<Block> blocks,
            List<Water> waters,
            List<Bridge> bridges) {
        this(carriageways, streets, blocks, waters, bridges, List.of());
    }

    public static List<Block> blocksOf(List<Cell> cells) {
        return cells.stream().flatMap(cell -> cell.blocks.stream()).toList();
    }

    public static List<Building> buildingsOf(List<Cell> cells) {
        return blocksOf(cells).stream()
                .flatMap(block -> block.buildings().stream())
                .toList();
    }

    public static List<Street> streetsOf(List<Cell> cells) {
        return cells.stream().flatMap(cell -> cell.streets.stream()).toList();
    }

    public List<Thing> things() {
        List<Thing> things = new ArrayList<>(carriageways);
        things.addAll(streets);
        things.addAll(waters);
        things.addAll(bridges);
        for (Block block : blocks) {
            things.add(block);
            things.addAll(block.buildings());
            things.addAll(block.props());
        }
        return things;
    }

    public Cell withBlocks(List<Block> others) {
        return new Cell(carriageways, streets, others, waters, bridges, runs);
    }

    public Cell withRuns(List<Run> others) {
        return new Cell(carriageways, streets, blocks, waters, bridges, others);
    }

    public Box bounds() {
        return things().stream().map(Thing::bounds).reduce(Box::union).orElseThrow();
    }
}
