package org.rowhome.citygen.planning.ground;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Strip;
import org.rowhome.citygen.plan.Water;
import org.rowhome.citygen.planning.street.Areas;
import org.rowhome.citygen.planning.street.Mass;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.citygen.style.StreetStyle;

/** Plans all of a cell that lies on the ground: its blocks with their covers, its carriageways and its water. */
public final class GroundPlanner {
    private static final int CORNER_REACH_TEXELS = Grid.texels(8);
    private static final int RAMP_TEXELS = 22;
    private static final int RAMP_DEPTH_TEXELS = 20;
    private static final int RAMP_REACH_TEXELS = Grid.texels(4);

    private final StreetStyle style;
    private final long seed;
    private final Curbs curbs;
    private final Areas areas;
    private final Trails trails;
    private final Landings landings;
    private final SpatialIndex<Mass> footprints;

    public GroundPlanner(StreetStyle style, long seed, StreetNetwork network, SpatialIndex<Mass> footprints) {
        this.style = style;
        this.seed = seed;
        this.footprints = footprints;
        curbs = new Curbs(network.links(), network.streets(), style);
        areas = network.areas();
        trails = new Trails(network.trails());
        landings = new Landings(network.bridges());
    }

    public Ground divide(Polygon cell) {
        return Ground.of(cell, curbs, areas, footprints.near(cell.getEnvelopeInternal()));
    }

    /** A block without props. */
    public Block block(Ground ground, Polygon land, List<Building> buildings) {
        Shape curb = Shape.of(land);
        List<Street> streets = curbs.streets(land.getEnvelopeInternal());
        List<Block.Border> borders =
                curb.edges().stream().map(edge -> border(edge, ground, streets)).toList();
        Lots plan = new Lots(curb, curbs.lots(curb), footprints.near(land.getEnvelopeInternal()));
        trails.lay(plan);
        LandUse.cover(plan, areas);
        Yards.lay(plan, buildings, seed);
        Greens.lay(plan, seed);
        streets.forEach(street -> ramps(street, curb, plan.strips()));
        plan.strips().sort(Comparator.comparing(Strip::kind));
        return new Block(
                idOf(curb, "block"),
                curb,
                borders,
                List.copyOf(plan.covers()),
                List.copyOf(plan.strips()),
                buildings,
                List.of());
    }

    public List<Carriageway> carriageways(Ground ground) {
        return ground.road().stream()
                .map(shape -> new Carriageway(idOf(shape, "carriageway"), shape, trails.rails(shape)))
                .toList();
    }

    public List<Water> waters(Ground ground) {
        return ground.water().stream()
                .map(shape -> landings.water(idOf(shape, "water"), shape, ground.shores(shape)))
                .toList();
    }

    private Block.Border border(Edge edge, Ground ground, List<Street> streets) {
        if (ground.isOpen(edge)) {
            return Block.Border.OPEN;
        }
        if (ground.facesWater(edge)) {
            return Block.Border.WATER;
        }
        Spot middle = edge.at(edge.length() / 2, 0);
        Block.Border border = Block.Border.VERGE;
        for (Street street : streets) {
            if (street.hasSidewalks()
                    && street.centre()
                            .isWithin(middle.x(), middle.z(), street.widthTexels() / 2.0 + CORNER_REACH_TEXELS)) {
                if (style.isLittle(street.widthTexels())
                        && street.name() != null
                        && street.centre().isWithin(middle.x(), middle.z(), street.widthTexels() / 2.0 + 6)) {
                    return Block.Border.LITTLE_STREET;
                }
                border = Block.Border.STREET;
            }
        }
        return border;
    }

    /** One wherever a crosswalk meets this curb. */
    private static void ramps(Street street, Shape curb, List<Strip> into) {
        for (boolean atStart : new boolean[] {true, false}) {
            Street.End end = atStart ? street.start() : street.end();
            for (int side = -1; side <= 1 && end.crosswalk(); side += 2) {
                Route route = street.route();
                double fromEnd = end.crosswalkTexels() + Street.End.CROSSWALK_TEXELS - RAMP_TEXELS / 2.0 - 4;
                double along = atStart ? fromEnd : route.length() - fromEnd;
                Edge ray = new Edge(route.at(along, 0), route.at(along, side * 256));
                double toCurb = curb.distanceAlong(ray.from().x(), ray.from().z(), ray.alongX(), ray.alongZ());
                if (toCurb < street.widthTexels() / 2.0 + RAMP_REACH_TEXELS
                        && Stream.of(
                                        ray.at(toCurb + 5, -RAMP_TEXELS / 2.0),
                                        ray.at(toCurb + 5, RAMP_TEXELS / 2.0),
                                        ray.at(toCurb + RAMP_DEPTH_TEXELS, 0))
                                .allMatch(at -> curb.contains(at.x(), at.z()))) {
                    into.add(new Strip(
                            Strip.Kind.RAMP,
                            Lines.of(ray.at(toCurb, 0), ray.at(toCurb + RAMP_DEPTH_TEXELS, 0)),
                            RAMP_TEXELS));
                }
            }
        }
    }

    private static long idOf(Shape shape, String kind) {
        Polyline outline = shape.rings().getFirst();
        return Dice.of(outline.x(0), outline.z(0))
                .on(outline.hashCode())
                .on(kind)
                .id();
    }
}
