package org.rowhome.citygen.planning.prop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.WayKind;

/** Furnishes the blocks of a city whose streets, ground and buildings are planned. */
public final class PropPlanner {
    private final Style style;
    private final PropMaker maker;
    private final MappedProps mapped;
    private final SpatialIndex<Building> buildings;
    private final SpatialIndex<Street> streets;
    private final Map<Long, List<Street>> streetsAt = new HashMap<>();

    /** Keeps nothing of the map but its props. */
    public PropPlanner(List<Cell> cells, CityMap map, AffineTransformation toPlan, Style style, long seed) {
        this.style = style;
        maker = new PropMaker(style.props(), seed);
        mapped = new MappedProps(map, toPlan, Cell.blocksOf(cells), maker);
        buildings = new SpatialIndex<>(
                Cell.buildingsOf(cells), building -> building.footprint().envelope());
        List<Street> all = Cell.streetsOf(cells);
        streets = new SpatialIndex<>(all, street -> street.bounds().ground());
        for (Street street : all) {
            streetsAt
                    .computeIfAbsent(street.start().junction(), _ -> new ArrayList<>())
                    .add(street);
            streetsAt
                    .computeIfAbsent(street.end().junction(), _ -> new ArrayList<>())
                    .add(street);
        }
    }

    public List<Cell> furnish(List<Cell> cells) {
        return Parallel.map(
                cells,
                cell -> cell.withBlocks(
                        cell.blocks().stream().map(this::furnish).toList()));
    }

    private Block furnish(Block block) {
        Envelope area = block.curb().envelope();
        List<Street> near = streets.near(area);
        Site site = new Site(
                block,
                buildings.near(area),
                near.stream().filter(Street::raised).toList());
        List<Curbside> sides = new ArrayList<>();
        for (Street street : near) {
            for (int way = -1; way <= 1 && !street.raised() && isFurnished(street); way += 2) {
                Curbside side = new Curbside(site, maker, street, way);
                if (side.touchesBlock()) {
                    // A country road has no lamps, bins or rows of trees.
                    if (street.hasSidewalks()) {
                        sides.add(side);
                    }
                    side.signs(end -> crossName(street, end), style.streets().keepLeft());
                }
            }
        }
        mapped.place(site);
        new ShopDisplays(site, maker).furnish();
        sides.forEach(Curbside::lamps);
        sides.forEach(Curbside::trees);
        sides.forEach(Curbside::oddsAndEnds);

        new Planting(site, maker).plant();
        return block.withProps(List.copyOf(site.props()));
    }

    private static boolean isFurnished(Street street) {
        return street.kind() != WayKind.MOTORWAY && (street.kind() != WayKind.ALLEY || street.name() != null);
    }

    private Optional<String> crossName(Street street, Street.End end) {
        return streetsAt.getOrDefault(end.junction(), List.of()).stream()
                .flatMap(other -> Stream.ofNullable(other.name()))
                .filter(name -> end.arms() > 2 && !name.equals(street.name()))
                .min(Comparator.naturalOrder());
    }
}
