package org.rowhome.citygen.planning;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.geo.Overlay;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.GridTransform;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.citygen.planning.ground.CellCutter;
import org.rowhome.citygen.planning.ground.GroundPlanner;
import org.rowhome.citygen.planning.infill.Infill;
import org.rowhome.citygen.planning.prop.PropPlanner;
import org.rowhome.citygen.planning.street.Corners;
import org.rowhome.citygen.planning.street.Mass;
import org.rowhome.citygen.planning.street.StreetNetwork;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.CityMap;

/** Turns a map into a plan. Cells are planned in parallel, and the result does not depend on the threads. */
public final class CityPlanner {
    private record Layout(List<Cell> cells, List<Place> corners) {}

    private CityPlanner() {}

    public static BareCity plan(CityMap map, Style style, GenerateOptions options) {
        GridTransform transform = new GridTransform(
                map.origin(), Objects.requireNonNullElseGet(options.gridAngleDegrees(), () -> GridAngle.of(map)));
        AffineTransformation toPlan = transform.metresToPlan();
        Polygon frame = Overlay.FACTORY.createPolygon(
                Polyline.of(toPlan.transform(map.frame()).getCoordinates()).coordinates());

        Layout layout = layOut(map, toPlan, frame, style, options);
        List<Cell> cells = layout.cells();
        List<Place> corners = layout.corners();
        Shape outline = Shape.of(frame);
        Supplier<Place> home = Parallel.begin(() -> HomeCorner.of(corners, cells, outline));
        return Parallel.both(
                () -> new PropPlanner(cells, map, toPlan, style, options.seed()),
                () -> Stream.concat(corners.stream(), NamedPlaces.of(map, toPlan, cells).stream())
                        .toList(),
                (props, places) -> new BareCity(
                        new Summary(
                                options.seed(),
                                transform,
                                map.bounds(),
                                outline,
                                home.get(),
                                counts(map, cells, corners)),
                        style,
                        cells,
                        props,
                        places,
                        map.notices().byReason()));
    }

    /** A method of its own, so that its footprints and indexes, as large as the plan itself, are freed when it ends. */
    private static Layout layOut(
            CityMap map, AffineTransformation toPlan, Polygon frame, Style style, GenerateOptions options) {
        Supplier<StreetNetwork.Survey> survey = Parallel.begin(() -> StreetNetwork.Survey.of(map, toPlan));
        List<Footprint> mapped = Footprint.allOf(map, toPlan, Shape.of(frame));
        Supplier<List<Footprint>> tenanted = Parallel.begin(() -> Tenants.moveIn(mapped, map.points(), toPlan));
        SpatialIndex<Mass> mappedIndex = masses(mapped);
        StreetNetwork network = StreetNetwork.plan(survey.get(), style.streets(), mappedIndex);
        SpatialIndex<Street> inTown = new SpatialIndex<>(
                network.streets().stream().filter(Street::hasSidewalks).toList(),
                street -> street.centre().envelope());
        List<Polygon> outlines = CellCutter.cut(
                frame,
                network.groundLinks(),
                area -> !inTown.near(area).isEmpty() || !mappedIndex.near(area).isEmpty());
        Infill.Result infill =
                new Infill(options.infill(), network, mappedIndex).plan(outlines, style.infill(), options.seed());
        List<Footprint> footprints = Stream.concat(
                        tenanted.get().stream(), infill.lots().stream().map(Footprint::infill))
                .toList();

        CellPlanner planner = Parallel.both(
                () -> new GroundPlanner(
                        style.streets(),
                        options.seed(),
                        network.withParks(infill.parks()),
                        footprints.size() == mapped.size() ? mappedIndex : masses(footprints)),
                () -> BuildingPlanner.of(style, options.seed(), footprints, network, frame.getEnvelopeInternal()),
                CellPlanner::new);
        return new Layout(planner.plan(outlines, footprints, network), Corners.of(network.links()));
    }

    private static SpatialIndex<Mass> masses(List<Footprint> footprints) {
        return new SpatialIndex<>(
                footprints.stream()
                        .map(each -> new Mass(each.shape(), each.polygon(), each.standsOnGround()))
                        .toList(),
                Mass::envelope);
    }

    private static SortedMap<String, Integer> counts(CityMap map, List<Cell> cells, List<Place> corners) {
        List<Building> buildings = Cell.buildingsOf(cells);
        SortedMap<String, Integer> counts = new TreeMap<>();
        counts.put("blocks", Cell.blocksOf(cells).size());
        counts.put("buildings", (int) buildings.stream()
                .map(Building::osmId)
                .filter(Objects::nonNull)
                .distinct()
                .count());
        counts.put("infill", (int)
                buildings.stream().filter(building -> building.osmId() == null).count());
        counts.put("buildings outside the bounds", map.notices().buildingsOutside());
        counts.put("corners", corners.size());

        counts.put("streets", Cell.streetsOf(cells).size());
        return counts;
    }
}
