package org.rowhome.citygen.model.ground;

import org.rowhome.citygen.art.pattern.RoadMark;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Route;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.Surface;

/** The carriageway: its surface, its wear and its ironwork. */
public final class RoadModel {
    private static final int WEAR_EVERY_TEXELS = 96;
    private static final int MANHOLE_EVERY_TEXELS = 420;

    private RoadModel() {}

    public static void surface(MeshBuilder mesh, Carriageway carriageway) {
        mesh.floor(Paving.ASPHALT.onLayer(Layer.GROUND), carriageway.shape(), 0);
        Underlay.round(mesh, Paving.ASPHALT, carriageway.shape(), 0);
        carriageway.rails().forEach(rail -> StripModel.rails(new Ribbon(mesh, new Route(rail.line()), 0)));
    }

    public static void street(MeshBuilder mesh, Street street, Style style, Dice dice) {
        Ribbon road = new Ribbon(mesh, street.route(), 0);
        Surface surface = street.section().surface();
        double half = street.widthTexels() / 2.0;
        double from = street.start().mouthTexels();
        double to = road.length() - street.end().mouthTexels();
        if (surface != Surface.ASPHALT && !street.raised() && mesh.level() < 5) {
            // Paving runs through a junction of little streets, and flares under the curb's corners elsewhere.
            boolean little = style.streets().isLittle(street.widthTexels());
            double start = from < half + 8 ? -from : from + (little ? 0 : Street.End.CROSSWALK_TEXELS);
            double end = road.length() - to < half + 8
                    ? 2 * road.length() - to
                    : to - (little ? 0 : Street.End.CROSSWALK_TEXELS);
            double margin = mesh.level() < 2 ? 14 : 0;
            if (end > start) {
                road.lay(Paving.of(surface).onLayer(Layer.SURFACE), start, end, -half - margin, half + margin);
            }
        }
        if (mesh.level() < 2 && !street.raised()) {
            ironwork(
                    road,
                    street,
                    Skin.of(surface == Surface.ASPHALT ? Ramp.ASPHALT : Ramp.GRANITE)
                            .onLayer(Layer.IRONWORK),
                    dice.on("iron"));
            if (surface == Surface.ASPHALT) {
                wear(road, street, dice.on("wear"));
            }
        }
        new RoadPaint(
                        road,
                        street,
                        Paving.WHITE_PAINT.slot(0, style.ramp(style.streets().centreLine())))
                .paint();
    }

    private static void ironwork(Ribbon road, Street street, Skin skin, Dice dice) {
        int half = street.widthTexels() / 2;
        int from = street.start().stopLineTexels() + 24;
        int to = (int) road.length() - street.end().stopLineTexels() - 24;
        if (street.start().arms() > 2 && street.start().mouthTexels() > 40) {
            road.mark(
                    skin.with(RoadMark.MANHOLE),
                    street.start().mouthTexels() - dice.on("in").between(14, 30),
                    dice.on("across").between(-half / 2, half / 2),
                    true);
        }
        for (int along = from + dice.below(MANHOLE_EVERY_TEXELS / 2); along < to; along += MANHOLE_EVERY_TEXELS) {
            Dice here = dice.on(along);
            int across = here.between(-half / 4, half / 4);
            road.mark(skin.with(RoadMark.MANHOLE), along, across, true);
            if (here.on("steam").chance(0.3)) {
                road.steam(along, across);
            }
            road.mark(
                    skin.with(RoadMark.VALVE),
                    Math.min(to, along + here.on("valve").between(40, 200)),
                    here.on("side").between(-half * 2 / 3, half * 2 / 3),
                    true);
        }
        if (to > from + 40 && half > 24) {
            road.mark(skin.with(RoadMark.DRAIN), from, half - 5, true);
            road.mark(skin.with(RoadMark.DRAIN), to, 5 - half, true);
        }
    }

    private static void wear(Ribbon road, Street street, Dice dice) {
        Skin asphalt = Paving.ASPHALT.onLayer(Layer.WEAR);
        int half = street.widthTexels() / 2;
        for (int along = street.start().mouthTexels() + 40;
                along < road.length() - WEAR_EVERY_TEXELS;
                along += WEAR_EVERY_TEXELS) {
            Dice here = dice.on(along);
            Street.Lane lane = here.on("lane").pick(street.lanes());
            int across = lane.offsetTexels() + here.on("across").between(-5, 5);
            double roll = here.unit();
            if (roll < 0.24) {
                // A trench dug from the curb to a main, or a patch in a lane.
                boolean trench = roll < 0.08;
                int length = trench ? 14 : here.on("length").between(26, 70);
                int reach =
                        Math.min(lane.widthTexels() / 2 - 5, here.on("width").between(9, 18));
                int left = trench ? (across < 0 ? -half : -8) : across - reach;
                int right = trench ? (across < 0 ? 8 : half) : across + reach;
                road.lay(asphalt.toned(-1), along, along + length, left, right);
                if (here.on("faded").chance(0.45)) {
                    road.lay(
                            asphalt.toned(here.on("pale").chance(0.4) ? 1 : 0).onLayer(Layer.PATCH),
                            along + 2,
                            along + length - 2,
                            left + 2,
                            right - 2);
                }
            } else if (roll < 0.7 && road.mesh().level() == 0) {
                RoadMark mark = lane.use() == Street.Use.PARKING
                        ? RoadMark.STAIN
                        : roll < 0.45 ? RoadMark.CRACK : RoadMark.SHORT_CRACK;
                road.mark(asphalt.with(mark), along, across, here.on("turned").chance(0.5));
            }
        }
    }
}
