package org.rowhome.citygen.model.ground;

import java.util.List;
import org.rowhome.citygen.art.pattern.RoadMark;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Surface;
import org.rowhome.ingest.feature.WayKind;

/** Crosswalks, stop lines, lane lines and bike lanes. No line is thinner than a pixel, and each goes when it would blur. */
record RoadPaint(Ribbon road, Street street, Skin centreLine) {
    private static final int BAR_TEXELS = 8;
    private static final int DASH_TEXELS = 40;
    private static final int STOP_LINE_TEXELS = 6;
    private static final int SYMBOL_EVERY_TEXELS = 640;
    private static final int MIN_PAINTED_TEXELS = 48;
    private static final Skin WHITE = Paving.WHITE_PAINT;

    void paint() {
        Surface surface = street.section().surface();
        if (level() > 3 || surface == Surface.EARTH || surface == Surface.GRAVEL || surface == Surface.GRASS) {
            return;
        }
        crosswalk(street.start(), true);
        crosswalk(street.end(), false);
        double from = street.start().stopLineTexels();
        double to = road.length() - street.end().stopLineTexels();
        if (to - from >= MIN_PAINTED_TEXELS && (surface == Surface.ASPHALT || surface == Surface.CONCRETE)) {
            lanes(from, to);
        }
    }

    private void crosswalk(Street.End end, boolean atStart) {
        if (!end.crosswalk()) {
            return;
        }
        int half = street.widthTexels() / 2;
        double near =
                atStart ? end.crosswalkTexels() : road.length() - end.crosswalkTexels() - Street.End.CROSSWALK_TEXELS;
        int pitch = 2 * BAR_TEXELS;
        int bars = (street.widthTexels() + 2) / pitch;
        for (int bar = 0; bar < bars; bar++) {
            int left = bar * pitch - (bars * pitch - BAR_TEXELS) / 2;
            boolean blurs = level() > 2;
            if (!blurs || bar == 0) {
                road.lay(
                        blurs ? Paving.ASPHALT.toned(1).onLayer(Layer.PAINT) : WHITE,
                        near,
                        near + Street.End.CROSSWALK_TEXELS,
                        left,
                        blurs ? half : left + BAR_TEXELS);
            }
        }
        double stop = atStart ? end.stopLineTexels() - STOP_LINE_TEXELS : road.length() - end.stopLineTexels();
        for (Street.Lane lane : street.lanes()) {
            if (end.control() != Street.Control.NONE
                    && lane.forward() != atStart
                    && lane.use() != Street.Use.PARKING
                    && level() < 3) {
                road.lay(
                        WHITE,
                        stop,
                        stop + STOP_LINE_TEXELS,
                        Math.max(5 - half, left(lane)),
                        Math.min(half - 5, left(lane) + lane.widthTexels()));
            }
        }
    }

    private void lanes(double from, double to) {
        List<Street.Lane> lanes = street.lanes();
        boolean major = street.kind().compareTo(WayKind.TERTIARY) <= 0;
        for (int i = 0; i < lanes.size(); i++) {
            Street.Lane lane = lanes.get(i);
            Street.Lane before = lanes.get(Math.max(0, i - 1));
            int edge = left(lane);
            if (lane.use() == Street.Use.BIKE) {
                bikeLane(lane, from, to);
            }
            if (i == 0 || level() > 2) {
                continue;
            }
            if (lane.use() == Street.Use.BIKE || before.use() == Street.Use.BIKE) {
                line(WHITE, from, to, edge);
            } else if (lane.use() == Street.Use.PARKING || before.use() == Street.Use.PARKING) {
                if (level() < 2) {
                    line(Paving.ASPHALT.toned(1).onLayer(Layer.PAINT), from, to, edge);
                }
            } else if (lane.forward() == before.forward()) {
                dashes(WHITE, from, to, edge);
            } else if (major && level() < 2) {
                line(centreLine, from, to, edge - 3);
                line(centreLine, from, to, edge + 3);
            } else {
                dashes(centreLine, from, to, edge);
            }
        }
        int verge = street.widthTexels() / 2 - 8;
        boolean fast = street.kind().compareTo(WayKind.TRUNK) <= 0;
        if (level() < 3 && (fast || street.section().divided())) {
            for (int side = -1; side <= 1; side += 2) {
                if (lanes.get(side < 0 ? 0 : lanes.size() - 1).use() == Street.Use.DRIVE) {
                    line(side < 0 && street.oneWay() ? centreLine : WHITE, from, to, side * verge);
                }
            }
        }
        arrows(from, to);
    }

    /** In each lane before a junction, where there are several to choose from. */
    private void arrows(double from, double to) {
        List<Street.Lane> driving = street.lanes().stream()
                .filter(lane -> lane.use() == Street.Use.DRIVE)
                .toList();
        for (Street.Lane lane : level() < 2 && to - from > 400 && driving.size() > (street.oneWay() ? 1 : 2)
                ? driving
                : List.<Street.Lane>of()) {
            if ((lane.forward() ? street.end() : street.start()).crosswalk()) {
                road.mark(
                        WHITE.with(RoadMark.ARROW),
                        lane.forward() ? to - 70 : from + 70,
                        lane.offsetTexels(),
                        lane.forward());
            }
        }
    }

    private void bikeLane(Street.Lane lane, double from, double to) {
        Skin green = Paving.ASPHALT.slot(0, Ramp.GREEN.ordinal()).onLayer(Layer.PATCH);
        double box = Math.min(120, (to - from) / 2);
        if (street.raised() || level() > 2) {
            return;
        }
        if (street.start().crosswalk()) {
            road.lay(green, from, from + box, left(lane), left(lane) + lane.widthTexels());
        }
        if (street.end().crosswalk()) {
            road.lay(green, to - box, to, left(lane), left(lane) + lane.widthTexels());
        }
        for (double along = from + 34; along < to - 80 && level() < 2; along += SYMBOL_EVERY_TEXELS) {
            road.mark(WHITE.with(RoadMark.BICYCLE), along, lane.offsetTexels() - 1, true);
            road.mark(WHITE.with(RoadMark.ARROW), along + 46, lane.offsetTexels() - 1, true);
        }
    }

    private void dashes(Skin skin, double from, double to, int right) {
        for (double along = from; along + DASH_TEXELS <= to; along += 3 * DASH_TEXELS) {
            line(skin, along, along + DASH_TEXELS, right);
        }
    }

    private void line(Skin skin, double from, double to, int right) {
        int half = Math.max(1, 1 << level() >> 1);
        road.lay(skin, from, to, right - half, right + half);
    }

    private static int left(Street.Lane lane) {
        return lane.offsetTexels() - lane.widthTexels() / 2;
    }

    private int level() {
        return road.mesh().level();
    }
}
