package org.rowhome.citygen.planning.prop;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.ingest.feature.WayKind;

/** Furnishes one side of a street, seen as by a driver who has that side on the right. */
final class Curbside {
    private static final int POLE_INSET_TEXELS = 7;
    private static final int TREE_INSET_TEXELS = 13;
    /** Leaves room to walk between a prop and the wall. */
    private static final int PASSAGE_TEXELS = 22;

    private static final int[] SLIDES = {0, 12, -12, 26, -26, 44};
    private static final List<Prop.Kind> BY_SHOPS = List.of(
            Prop.Kind.PARKING_METER,
            Prop.Kind.PARKING_METER,
            Prop.Kind.PARKING_METER,
            Prop.Kind.PARKING_SIGN,
            Prop.Kind.BIKE_RACK,
            Prop.Kind.BIKE_RACK,
            Prop.Kind.BIKE_RACK,
            Prop.Kind.PLANTER,
            Prop.Kind.PLANTER,
            Prop.Kind.BENCH,
            Prop.Kind.NEWS_BOX);
    private static final List<Prop.Kind> BY_HOUSES = List.of(
            Prop.Kind.WHEELIE_BINS,
            Prop.Kind.WHEELIE_BINS,
            Prop.Kind.PARKING_SIGN,
            Prop.Kind.PARKING_SIGN,
            Prop.Kind.BIKE_RACK,
            Prop.Kind.BIKE_RACK,
            Prop.Kind.PLANTER,
            Prop.Kind.PLANTER,
            Prop.Kind.BENCH);
    private static final List<Prop.Kind> AT_CORNERS = List.of(
            Prop.Kind.BIN,
            Prop.Kind.BIN,
            Prop.Kind.BIN,
            Prop.Kind.POST_BOX,
            Prop.Kind.NEWS_BOX,
            Prop.Kind.HYDRANT,
            Prop.Kind.HYDRANT);

    private final Site site;
    private final PropMaker maker;
    private final Street street;
    private final Route route;
    private final int way;
    private final Street.End behind;
    private final Street.End ahead;
    private final Dice dice;

    /** {@code way} is 1 for the street's right side, and -1 for its left. */
    Curbside(Site site, PropMaker maker, Street street, int way) {
        this.site = site;
        this.maker = maker;
        this.street = street;
        this.way = way;
        route = street.route();
        behind = way > 0 ? street.start() : street.end();
        ahead = way > 0 ? street.end() : street.start();
        dice = Dice.of(maker.seed(), street.id()).on(way);
    }

    /** Whether this side lies along the block at all. */
    boolean touchesBlock() {
        int probes = 2 + (int) route.length() / 400;
        for (int i = 1; i < probes; i++) {
            Spot at = spot(route.length() * i / probes, POLE_INSET_TEXELS);
            if (site.block().curb().contains(at.x(), at.z())) {
                return true;
            }
        }
        return false;
    }

    /** The signal or stop sign, and the names, at the end ahead. {@code crossName} is that of the street met there. */
    void signs(Function<Street.End, Optional<String>> crossName, boolean keepLeft) {
        double end = route.length();
        if (ahead.control() == Street.Control.SIGNAL) {
            put(Prop.Kind.SIGNAL, end - ahead.stopLineTexels() + 10, -90, null, 6);
        }
        Street.End obeyed = keepLeft ? behind : ahead;
        if (obeyed.control() == Street.Control.STOP
                && street.widthTexels() > 60
                && (!street.oneWay() || obeyed.equals(street.end()))) {
            put(
                    Prop.Kind.STOP_SIGN,
                    keepLeft ? behind.stopLineTexels() + 8 : end - ahead.stopLineTexels() - 8,
                    keepLeft ? 90 : -90,
                    null,
                    6);
        }
        // Of the two streets that meet at a corner, the one that runs more east and west carries the sign.
        Edge last = edge(end - 1);
        String name = Math.abs(last.alongX()) >= Math.abs(last.alongZ()) ? maker.signText(street.name()) : null;
        Optional<String> cross =
                name == null ? Optional.empty() : crossName.apply(ahead).map(maker::signText);
        if (cross.isPresent()) {
            put(
                    Prop.Kind.STREET_SIGN,
                    end - ahead.mouthTexels() - (ahead.crosswalk() ? 12 : 20),
                    0,
                    name + "\n" + cross.get(),
                    5);
        }
    }

    void lamps() {
        int spacing = Grid.texels(maker.style().lampSpacingMetres());
        double first = behind.stopLineTexels() + 10;
        double span = route.length() - ahead.stopLineTexels() - first;
        int count = span < 120 ? 0 : Math.max(1, (int) Math.round(span / spacing));
        // A street is dressed alike from end to end.
        String dressing = !site.isBusy()
                ? null
                : isMain()
                                && Dice.of(maker.seed(), Objects.hashCode(street.name()))
                                        .chance(0.5)
                        ? Prop.BANNER
                        : Prop.BASKETS;
        for (int i = 0; i < count; i++) {
            put(Prop.Kind.LAMP, first + span * i / count, 0, dressing, dressing == null ? 5 : 16);
        }
    }

    private boolean isMain() {
        return street.kind().compareTo(WayKind.RESIDENTIAL) < 0;
    }

    void trees() {
        int spacing = Grid.texels(maker.style().treeSpacingMetres());
        // A street was planted at one time, so most of its trees match.
        String usual = maker.style().pickTree(dice.on("species"), true);
        double size = street.widthTexels() < 80 ? 0.75 : 1;
        for (int along = behind.stopLineTexels() + 100;
                along < route.length() - ahead.stopLineTexels() - 80;
                along += spacing) {
            Dice here = dice.on(along);
            for (int i = 0;
                    i < SLIDES.length && here.on("planted").chance(maker.style().planted());
                    i++) {
                Spot at = spot(along + SLIDES[i], TREE_INSET_TEXELS);
                if (site.place(
                        here.on("odd").chance(0.35) ? maker.tree(at, true, size) : maker.tree(at, usual, size),
                        PASSAGE_TEXELS + 4)) {
                    break;
                }
            }
        }
    }

    void oddsAndEnds() {
        double first = behind.stopLineTexels() + 30;
        double last = route.length() - ahead.stopLineTexels() - 24;
        if (last < first) {
            return;
        }
        boolean little = street.widthTexels() < 64;
        if (!little && ahead.arms() > 2) {
            put(dice.on("corner").pick(AT_CORNERS), last, 180, null, PASSAGE_TEXELS);
        }
        if (!little && behind.arms() > 2 && dice.on("second").chance(0.6)) {
            put(dice.on("other corner").pick(AT_CORNERS), first, 180, null, PASSAGE_TEXELS);
        }
        if (site.isBusy() && isMain() && last > first + 200 && dice.on("cart").chance(0.4)) {
            put(
                    dice.on("posters").chance(0.25) ? Prop.Kind.POSTER_COLUMN : Prop.Kind.FOOD_CART,
                    last - 50,
                    180,
                    null,
                    PASSAGE_TEXELS + 14);
        }
        for (int along = (int) first + 40; along < last - 30; along += 130) {
            Dice here = dice.on("odd").on(along);
            if (little && here.chance(0.5)) {
                put(here.on("kind").chance(0.6) ? Prop.Kind.BOLLARD : Prop.Kind.PLANTER, along, 0, null, 16);
            } else if (!little && here.chance(site.isBusy() ? 0.7 : 0.45)) {
                put(here.on("kind").pick(site.isBusy() ? BY_SHOPS : BY_HOUSES), along, 180, null, PASSAGE_TEXELS + 6);
            }
        }
    }

    /** A turn of 0 faces the carriageway, and -90 the traffic that comes along this side. */
    private void put(Prop.Kind kind, double along, int turnDegrees, @Nullable String label, int fromWalls) {
        Edge edge = edge(along);
        int facing = PropMaker.degrees(-edge.outX(), -edge.outZ()) + turnDegrees;
        for (int slide : SLIDES) {
            Spot at = spot(along - slide, Math.max(POLE_INSET_TEXELS, kind.solidTexels() + 4));
            if (site.place(maker.make(kind, at, facing, label), fromWalls)) {
                return;
            }
        }
    }

    private Edge edge(double along) {
        return way > 0
                ? route.edgeAt(along)
                : route.edgeAt(route.length() - along).reversed();
    }

    private Spot spot(double along, int inset) {
        return route.at(way > 0 ? along : route.length() - along, way * (street.widthTexels() / 2.0 + inset));
    }
}
