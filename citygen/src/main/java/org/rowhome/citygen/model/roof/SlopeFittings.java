package org.rowhome.citygen.model.roof;

import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.roof.Covering;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Skeleton.Span;
import org.rowhome.citygen.geo.Skeleton.Sweep;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.RoofShape;

/** What breaks a pitched roof: dormers, rooflights, solar panels, attic windows and chimneys. */
record SlopeFittings(Slopes slopes, Edge main) {
    private static final int DORMER_HALF_TEXELS = 9;
    private static final int DORMER_PEAK_PX = 6;
    private static final int FLUE_SPACING_TEXELS = 150;

    void build() {
        Roofer roofer = slopes.roofer();
        boolean chimneys = roofer.has(Feature.CHIMNEYS);
        boolean stacked = false;
        for (int edge = 0; edge < slopes.eaves().size(); edge++) {
            Sweep summit = slopes.summit(edge).orElse(null);
            Dice dice = roofer.dice().on(edge);
            if (summit == null) {
                continue;
            }
            if (!Slopes.isGable(summit)) {
                if (slopes.section().takesWindows()
                        && !(roofer.has(Feature.DORMERS) && !slopes.isParty(edge) && dormers(edge))) {
                    panes(edge, dice);
                }
            } else {
                stacked |= gable(
                        edge,
                        summit.to(),
                        slopes.isParty(edge),
                        chimneys && (!stacked || dice.on("second stack").chance(0.25)));
            }
        }
        for (int edge = 0; chimneys && edge < slopes.eaves().size(); edge++) {
            if (!stacked || slopes.eaves().get(edge).length() > 1.5 * FLUE_SPACING_TEXELS) {
                stacked |= flues(edge);
            }
        }
    }

    /** Whether it got a chimney. */
    private boolean gable(int edge, Span top, boolean party, boolean chimney) {
        Roofer roofer = slopes.roofer();
        Frame wall = slopes.eaves().get(edge);
        int middle = (int) Math.round((top.left() + top.right()) / 2);
        int peak = (int) slopes.section().heightAt(top.time());
        if (!party && peak > 34 && roofer.level() < 3) {
            wall.stamp(roofer.wall().with(Fitting.ATTIC_WINDOW).onLayer(2), middle, (peak - 24) / 2);
        }
        if (!chimney || wall.length() < 64 || middle < 28 || middle > wall.length() - 28) {
            return false;
        }
        boolean paired = wall.length() > 120 && roofer.run().on("paired").chance(0.35);
        for (int side = paired ? -1 : 0; side <= (paired ? 1 : 0); side += 2) {
            Chimney.build(
                    roofer,
                    wall.moved(middle + side * 20, 0, -5),
                    paired ? 2 : 3,
                    Math.max(0, peak - 28),
                    peak + (paired ? 10 : 16));
        }
        return true;
    }

    /** Chimneys that come through a slope. Whether there was room for any. */
    private boolean flues(int edge) {
        Roofer roofer = slopes.roofer();
        Sweep summit =
                slopes.summit(edge).filter(sweep -> !Slopes.isGable(sweep)).orElse(null);
        Span line = summit == null
                ? null
                : slopes.across(edge, summit.to().time() * 0.7).orElse(null);
        if (line == null || line.width() < 28 || line.inset() < 8) {
            return false;
        }
        int count = Math.max(1, (int) line.width() / FLUE_SPACING_TEXELS);
        int height = (int) slopes.section().heightAt(line.time());
        for (int i = 0; i < count; i++) {
            Dice dice = roofer.dice().on("flue").on(edge).on(i);
            double u = line.left() + 12 + (line.width() - 24) * (i + dice.unit() * 0.8) / count;
            Chimney.build(
                    roofer,
                    slopes.eaves().get(edge).moved(Math.rint(u), 0, -Math.rint(line.inset())),
                    dice.on("pots").between(1, 3),
                    Math.max(0, height - 20),
                    Math.min(roofer.risePx() + 18, height + 30));
        }
        return true;
    }

    /** Whether there was room for any. */
    private boolean dormers(int edge) {
        Roofer roofer = slopes.roofer();
        double pitch = slopes.section().heightAt(1) - slopes.section().heightAt(0);
        boolean steep = pitch > 2;
        int wallPx = steep ? 26 : 22;
        double front = steep ? 1 : roofer.risePx() > 50 ? 14 : 8;
        Span sill = slopes.across(edge, front).orElse(null);
        Span back =
                slopes.across(edge, front + (wallPx + DORMER_PEAK_PX) / pitch).orElse(null);
        Frame eave = slopes.eaves().get(edge);
        boolean facesStreet = eave.alongX() * main.alongX() + eave.alongZ() * main.alongZ() > 0.9;
        if (sill == null
                || back == null
                || !(facesStreet
                        || steep
                        || roofer.dice().on("dormers").on(edge).chance(0.6))) {
            return false;
        }
        int bay = roofer.type().sizes().bayTexels();
        Bays bays = Bays.fit((int) eave.length(), steep ? bay + 4 : 2 * bay + 4);
        boolean any = false;
        for (int i = 0; i < bays.count(); i++) {
            int u = bays.centre(i);
            if (u - DORMER_HALF_TEXELS > Math.max(sill.left(), back.left())
                    && u + DORMER_HALF_TEXELS < Math.min(sill.right(), back.right())) {
                dormer(
                        eave.moved(u, Math.floor(slopes.section().heightAt(front)), -sill.inset()),
                        wallPx,
                        (back.inset() - sill.inset() + 1) / (wallPx + DORMER_PEAK_PX),
                        steep);
                any = true;
            }
        }
        return any;
    }

    private void dormer(Frame foot, int wall, double texelsPerPx, boolean steep) {
        Roofer roofer = slopes.roofer();
        int half = DORMER_HALF_TEXELS;
        int peak = wall + DORMER_PEAK_PX;
        double eaveBack = -wall * texelsPerPx;
        double ridgeBack = -peak * texelsPerPx;
        Skin boards = roofer.trim();
        Skin roof = steep
                ? boards
                : slopes.covering()
                        .with(slopes.covering().drawing() == Covering.PANTILES ? Covering.PANTILES : Plain.PLAIN);
        Skin cheek = steep || roofer.run().on("cheeks").chance(0.5)
                ? boards.toned(-1)
                : slopes.covering().toned(-1);
        foot.face(boards, 0, peak, 0, -half, wall, 0, -half, 0, 0, half, 0, 0, half, wall, 0);
        foot.stamp(boards.with(Fitting.DORMER_WINDOW).onLayer(2), 0, (wall - 16) / 2);
        if (roofer.level() > 2) {
            return;
        }
        foot.face(cheek, -half, 0, 0, -half, wall, 0, -half, wall, eaveBack);
        foot.face(cheek, half, 0, 0, half, wall, eaveBack, half, wall, 0);
        foot.face(roof, -half - 1.5, wall - 1, eaveBack, -half - 1.5, wall - 1, 2, 0, peak, 2, 0, peak, ridgeBack);
        foot.face(roof, half + 1.5, wall - 1, 2, half + 1.5, wall - 1, eaveBack, 0, peak, ridgeBack, 0, peak, 2);
    }

    /** Glass and panels that lie in the slope. */
    private void panes(int edge, Dice dice) {
        Roofer roofer = slopes.roofer();
        Frame eave = slopes.eaves().get(edge);
        boolean solar = eave.alongX() > 0.5 && roofer.has(Feature.SOLAR_PANELS);
        double pitch = slopes.section().pitch();
        double low = solar ? 16 : dice.on("up").between(16, 36);
        Span bottom = slopes.across(edge, low).orElse(null);
        Span top = slopes.across(edge, low + (solar ? 32 : 16) / Math.hypot(1, pitch))
                .orElse(null);
        if (bottom == null
                || top == null
                || slopes.section().roof().shape() == RoofShape.MANSARD
                || pitch > 1
                || !(solar
                        || (roofer.has(Feature.CHIMNEYS)
                                && dice.on("rooflights").chance(0.4)))) {
            return;
        }
        int left = (int) Math.max(bottom.left(), top.left()) + 10;
        int room = (int) Math.min(bottom.right(), top.right()) - 10 - left;
        int step = solar ? 12 : 48;
        int count = Math.min(solar ? 12 : dice.on("count").between(1, 1 + room / 96), (room + step - 12) / step);
        if (count > 0 && (solar || roofer.level() < 3)) {
            int width = (count - 1) * step + 12;
            int u = left + dice.on("along").below(room - width + 1);
            Skin skin = Skin.of(Ramp.SILVER)
                    .toned(-1)
                    .with(solar ? Fitting.SOLAR_PANEL : Fitting.ROOFLIGHT)
                    .onLayer(2);
            double h0 = slopes.section().heightAt(bottom.time());
            double h1 = slopes.section().heightAt(top.time());
            Tile tile = roofer.mesh().tile(skin.drawing());
            roofer.mesh()
                    .stamp(
                            skin,
                            solar ? tile.width() : step >> roofer.level(),
                            tile.height(),
                            eave.toPlan(
                                    u,
                                    h0,
                                    -bottom.inset(),
                                    u + width,
                                    h0,
                                    -bottom.inset(),
                                    u + width,
                                    h1,
                                    -top.inset(),
                                    u,
                                    h1,
                                    -top.inset()));
        }
    }
}
