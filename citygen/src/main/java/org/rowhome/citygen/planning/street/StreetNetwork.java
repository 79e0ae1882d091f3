package org.rowhome.citygen.planning.street;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.feature.MapPoint;
import org.rowhome.ingest.feature.WayKind;

/** Every way of a map, planned, and the areas between them. {@code streets} are the {@code links}, in the same order. */
public record StreetNetwork(
        List<Link> links, List<Street> streets, List<Bridge> bridges, List<Link> trails, Areas areas) {
    private static final int BRIDGE_SIDEWALK_TEXELS = Grid.texels(2);
    private static final int VERGE_TEXELS = 6;

    /** The sidewalks of a road bridge are part of it, however they are mapped. */
    private static final Set<WayKind> HAVE_BRIDGES = EnumSet.of(
            WayKind.SERVICE, WayKind.TRACK, WayKind.PEDESTRIAN, WayKind.FOOTPATH, WayKind.CYCLEWAY, WayKind.TRAM);

    /** What can be known of the network before the buildings are. */
    public record Survey(List<Link> links, List<Link> minor, Areas areas, List<Spot> signals, Envelope frame) {
        public static Survey of(CityMap map, AffineTransformation toPlan) {
            return new Survey(
                    Link.allOf(map, toPlan),
                    Link.ways(map, toPlan, kind -> !kind.isStreet()),
                    new Areas(map, toPlan),
                    signalsOf(map, toPlan),
                    toPlan.transform(map.frame()).getEnvelopeInternal());
        }
    }

    public static StreetNetwork plan(Survey survey, StreetStyle style, SpatialIndex<Mass> footprints) {
        List<Link> links = survey.links();
        List<Link> minor = survey.minor();
        Areas areas = survey.areas();
        Sightings sightings = new Sightings(
                footprints,
                minor.stream()
                        .filter(link -> link.way().kind() == WayKind.SIDEWALK)
                        .toList(),
                links);
        Towns towns = new Towns(survey.frame(), links, footprints.items());
        List<StreetPlanner.Fit> fits = new StreetPlanner(style, sightings, towns).fit(links);
        Map<Boolean, List<Link>> mayRise = minor.stream()
                .collect(Collectors.partitioningBy(link -> link.way().kind() == WayKind.RAIL
                        || (Profiles.isBridge(link)
                                && HAVE_BRIDGES.contains(link.way().kind()))));
        List<Link> all = new ArrayList<>(links);
        all.addAll(Link.between(mayRise.getOrDefault(true, List.of())));
        Profiles profiles = new Profiles(all);
        Junctions junctions = new Junctions(fits, survey.signals());

        List<Bridges.Deck> decks = new ArrayList<>();
        List<Street> streets = new ArrayList<>();
        List<Link> onGround = new ArrayList<>(mayRise.getOrDefault(false, List.of()));
        for (int i = 0; i < all.size(); i++) {
            Link link = all.get(i);
            boolean street = i < links.size();
            boolean overWater = Profiles.isBridge(link) && spansWater(link, areas);
            boolean raised = overWater || profiles.rises(i);
            Profiles.Profile profile = raised
                    ? profiles.of(i)
                    : new Profiles.Profile(street ? fits.get(i).centre() : link.line(), List.of());
            boolean walked = street
                    && link.way().kind().compareTo(WayKind.PRIMARY) >= 0
                    && !link.way().traffic().slip();
            int width = street ? fits.get(i).widthTexels() : link.trailTexels();
            decks.add(new Bridges.Deck(
                    link,
                    profile.line(),
                    profile.heightsPx(),
                    width,
                    walked ? BRIDGE_SIDEWALK_TEXELS : VERGE_TEXELS,
                    overWater));
            if (street) {
                streets.add(junctions.street(fits.get(i), profile.line(), profile.heightsPx()));
            } else if (!raised || !Profiles.isBridge(link)) {
                onGround.add(link);
            }
        }
        return new StreetNetwork(links, streets, Bridges.under(decks), onGround, areas);
    }

    public StreetNetwork withParks(List<Polygon> parks) {
        return new StreetNetwork(links, streets, bridges, trails, areas.withParks(parks));
    }

    /** The links that divide blocks. */
    public List<Link> groundLinks() {
        return IntStream.range(0, links.size())
                .filter(i -> !streets.get(i).raised())
                .mapToObj(links::get)
                .toList();
    }

    private static boolean spansWater(Link link, Areas areas) {
        Route route = new Route(link.line());
        return IntStream.rangeClosed(1, 5).anyMatch(sixth -> areas.isWater(route.at(route.length() * sixth / 6, 0)));
    }

    private static List<Spot> signalsOf(CityMap map, AffineTransformation toPlan) {
        return map.points().stream()
                .filter(point -> point.kind() == MapPoint.Kind.SIGNAL)
                .map(point -> Spot.nearest(toPlan.transform(point.position(), new Coordinate())))
                .toList();
    }
}
