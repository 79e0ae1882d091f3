package org.rowhome.citygen.planning.street;

import java.util.List;
import java.util.Objects;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.SpatialIndex;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.StreetStyle;
import org.rowhome.ingest.Parallel;
import org.rowhome.ingest.feature.MapWay;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** Straightens a street, and fits it between the facades and mapped sidewalks on its two sides. */
record StreetPlanner(StreetStyle style, Sightings sightings, Towns towns) {
    private static final int MAX_DRIFT_TEXELS = Grid.texels(3.5);
    private static final int SAME_STREET_TEXELS = Grid.texels(200);
    /** Of the widest little street. */
    private static final double LITTLE_SHARE = 0.7;

    private static final int MAX_SHIFT_TEXELS = Grid.texels(2);
    private static final int MAPPED_SIDEWALK_TO_CURB_TEXELS = Grid.texels(1.1);
    private static final int MAX_SIDEWALK_TEXELS = Grid.texels(7.5);
    private static final int LITTLE_SIDEWALK_TEXELS = Grid.texels(1.4);
    private static final int TIGHT_SIDEWALK_TEXELS = Grid.texels(0.8);

    /** Of the distance from the centre to the facade, in a street too tight for the style's sidewalk. */
    private static final double SIDEWALK_SHARE = 0.6;

    /** A street before its junctions are known. */
    record Fit(Link link, Polyline centre, int widthTexels, Street.Section section) {}

    private record Side(double facade, double sidewalk) {}

    /** A little street stays little where a car park or a garden leaves it room to be wider. */
    List<Fit> fit(List<Link> links) {
        List<Fit> fits = Parallel.map(links, link -> fit(link, Double.POSITIVE_INFINITY));
        SpatialIndex<Fit> minor = new SpatialIndex<>(
                fits.stream().filter(StreetPlanner::mayBeLittle).toList(),
                fit -> fit.centre().envelope());
        return fits.parallelStream()
                .map(fit -> mayBeLittle(fit) && !style.isLittle(fit.widthTexels()) && isOftenLittle(fit, minor)
                        ? fit(fit.link(), LITTLE_SHARE * style.littleStreetMetres())
                        : fit)
                .toList();
    }

    private static boolean mayBeLittle(Fit fit) {
        MapWay way = fit.link().way();
        return way.name() != null && way.widthMetres() == null && way.kind().compareTo(WayKind.RESIDENTIAL) >= 0;
    }

    /** Whether a third of the same street nearby is little. */
    private boolean isOftenLittle(Fit fit, SpatialIndex<Fit> minor) {
        double balance = 0;
        for (Fit other : minor.near(fit.centre().envelope(), SAME_STREET_TEXELS)) {
            if (Objects.equals(fit.link().way().name(), other.link().way().name())) {
                balance += new Route(other.centre()).length() * (style.isLittle(other.widthTexels()) ? 2 : -1);
            }
        }
        return balance > 0;
    }

    private Fit fit(Link link, double widestMetres) {
        MapWay way = link.way();
        Polyline straight = Lines.straightened(link.line(), MAX_DRIFT_TEXELS);
        Route route = new Route(straight);
        boolean open = way.kind() == WayKind.MOTORWAY || way.level() == MapWay.Level.BRIDGE;
        double twin = way.traffic().oneWay()
                ? sightings.twin(route, way.name(), style.keepLeft() ? 1 : -1)
                : Double.POSITIVE_INFINITY;
        boolean divided = Double.isFinite(twin) && !way.traffic().roundabout();
        Side left = side(route, -1, open);
        Side right = side(route, 1, open);
        boolean town = way.kind() != WayKind.MOTORWAY
                && (Double.isFinite(Math.min(left.sidewalk(), right.sidewalk())) || towns.contain(route));
        double wanted = Grid.texels(Math.min(widestMetres, wantedMetres(way, divided, town)));
        boolean mapped = way.widthMetres() != null;
        double gap = Math.min(left.facade() + right.facade(), 3 * Math.min(left.facade(), right.facade()));
        double walk = mapped
                ? TIGHT_SIDEWALK_TEXELS
                : Math.min(0.85 * Grid.texels(style.sidewalkMetres()), gap / 2 * SIDEWALK_SHARE);
        double leftRoom = Math.min(left.facade() - walk, left.sidewalk() - MAPPED_SIDEWALK_TO_CURB_TEXELS);
        double rightRoom = Math.min(right.facade() - walk, right.sidewalk() - MAPPED_SIDEWALK_TO_CURB_TEXELS);
        double narrowest = Grid.texels(style.narrowestMetres()) / 2.0;
        double half = Math.max(narrowest, Math.min(wanted, mapped ? gap - 2 * walk : leftRoom + rightRoom) / 2);
        double limit = Math.min(MAX_SHIFT_TEXELS, half / 2);
        double needed = Math.max(0, half - leftRoom) - Math.max(0, half - rightRoom);
        int shift = (int) Math.max(
                -limit, Math.min(limit, leftRoom + rightRoom < 2 * half ? (rightRoom - leftRoom) / 2 : needed));
        if (!mapped) {
            half = Math.max(narrowest, Math.min(half, Math.min(leftRoom + shift, rightRoom - shift)));
        }
        int width = 2 * (int) Math.round(half);
        boolean little = style.isLittle(width) && way.kind().compareTo(WayKind.RESIDENTIAL) >= 0;
        Surface usual = town && little && way.name() != null && Double.isFinite(gap)
                ? style.littleStreetSurface()
                : Surface.ASPHALT;
        var section = new Street.Section(
                Objects.requireNonNullElse(way.surface(), usual),
                Lanes.across(width, way, town ? (divided ? 1 : 2) : 0, style),
                town ? sidewalk(left, half - shift, little) : 0,
                town ? sidewalk(right, half + shift, little) : 0,
                divided);
        return new Fit(link, shift == 0 ? straight : route.parallel(shift), width, section);
    }

    private Side side(Route route, int side, boolean open) {
        return open
                ? new Side(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY)
                : new Side(sightings.facade(route, side), sightings.sidewalk(route, side));
    }

    private double wantedMetres(MapWay way, boolean divided, boolean town) {
        Double mapped = way.widthMetres();
        if (mapped != null) {
            return mapped;
        }
        MapWay.Traffic traffic = way.traffic();
        Integer lanes = traffic.lanes();
        double usual = style.widthMetres().getOrDefault(way.kind(), style.laneMetres());
        double bike = traffic.bikeLane() ? style.bikeLaneMetres() : 0;
        if (traffic.slip() || traffic.roundabout() || divided || way.kind() == WayKind.MOTORWAY) {
            int count = lanes != null
                    ? Math.max(1, lanes)
                    : traffic.slip() || way.kind().compareTo(WayKind.TERTIARY) >= 0 ? 1 : 2;
            return count * style.laneMetres() + bike + style.parkingMetres();
        }
        if (!town) {
            return Math.min(
                    usual + bike, Math.max(2, Objects.requireNonNullElse(lanes, 2)) * style.laneMetres() + bike);
        }
        return lanes == null || lanes < 2
                ? usual
                : Math.max(usual, lanes * style.laneMetres() + bike + style.parkingMetres());
    }

    /** Up to the facades where they are near, and always under a mapped sidewalk. */
    private int sidewalk(Side side, double toCurb, boolean little) {
        double usual = little ? LITTLE_SIDEWALK_TEXELS : Grid.texels(style.sidewalkMetres());
        double toFacade = side.facade() - toCurb;
        double pastMapped = side.sidewalk() - toCurb + MAPPED_SIDEWALK_TO_CURB_TEXELS;
        double width = toFacade <= (little ? 2.5 * usual : MAX_SIDEWALK_TEXELS) ? toFacade + 2 : usual;
        return (int)
                Math.max(TIGHT_SIDEWALK_TEXELS, Math.max(width, pastMapped <= MAX_SIDEWALK_TEXELS ? pastMapped : 0));
    }
}
