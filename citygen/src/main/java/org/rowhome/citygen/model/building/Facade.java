package org.rowhome.citygen.model.building;

import java.util.Comparator;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.art.stamp.GhostRooms;
import org.rowhome.citygen.art.stamp.Mirrored;
import org.rowhome.citygen.art.stamp.Quoins;
import org.rowhome.citygen.art.stamp.SignText;
import org.rowhome.citygen.art.stamp.Weathering;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Abutment;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Elevation;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;

/** The masonry of one wall: its base, shaft and top. */
record Facade(Frame frame, Fenestration openings, WallPlan wall, Mouldings mouldings) {
    private static final int PLINTH_PX = 7;
    private static final int FASCIA_PX = 15;
    private static final int LOWEST_FASCIA_PX = 90;

    /** How far below its top a neighbour may leave the wall bare. */
    private static final int TALLEST_ROOF_PX = 76;

    void build() {
        int level = frame.mesh().level();
        Elevation elevation = wall.elevation();
        if (level < 2 && !wall.isDressed() && !wall.abutments().isEmpty()) {
            partyWall();
        } else {
            cladding();
        }
        if (level < 3 && wall.isDressed()) {
            courses();
            piers();
            quoins();
        }
        if (wall.frieze().heightPx() > 0 && level < 4) {
            cornice();
        } else if (wall.isDressed()
                && (wall.storeys() >= 3
                        || (elevation.eavePx() == elevation.heightPx()
                                && elevation.eavePx() - elevation.basePx() >= LOWEST_FASCIA_PX))
                && level < 4
                && wall.coveredPx(0, wall.length()) < elevation.eavePx() - 24) {
            fascia();
        } else if (level == 0
                && !wall.glazing().fillsBay()
                && wall.coveredPx(0, wall.length()) < elevation.eavePx() - 24
                && elevation.eavePx() - elevation.basePx() > 24) {
            Relief.band(
                    frame,
                    wall.skin().with(Weathering.STREAKS).onLayer(Relief.BANDS),
                    0,
                    frame.length(),
                    elevation.eavePx() - 20);
        }
    }

    private void cladding() {
        Elevation elevation = wall.elevation();
        int level = frame.mesh().level();
        int bottom = elevation.basePx();
        Skin trim = wall.finishes().trim().toned(-1);
        Skin lowest = wall.skin();
        int base = wall.stoneBasePx();
        if (base > 0) {
            lowest = trim.with(wall.frieze().heightPx() > 0 ? Masonry.RUSTICATED : Masonry.ASHLAR);
        } else if (wall.isDressed() && level < 3 && wall.has(Feature.PLINTH)) {
            base = Math.max(PLINTH_PX, elevation.floorPx());
            lowest = trim.with(Masonry.ASHLAR);
        }
        if (base > bottom) {
            sheet(lowest, bottom, base);
        }
        sheet(wall.skin(), Math.max(base, bottom), elevation.eavePx());
        if (bottom > 0) {
            frame.wall(
                    trim.toned(1).onLayer(Relief.DRESSING),
                    0,
                    frame.length(),
                    bottom,
                    Math.min(elevation.eavePx(), bottom + 6));
        } else if (level == 0) {
            Relief.band(frame, lowest.with(Weathering.GRIME).onLayer(Relief.BANDS), footFrom(), footTo(), 0);
        }
    }

    /** The whole length of the wall, but for the notch of a diagonal door. */
    private void sheet(Skin skin, int h0, int h1) {
        int notch = footFrom() > 0 || footTo() < frame.length() ? Math.max(h0, Math.min(h1, wall.fasciaPx())) : h0;
        frame.wall(skin, footFrom(), footTo(), h0, notch);
        frame.wall(skin, 0, frame.length(), notch, h1);
    }

    private double footFrom() {
        return frame.mesh().level() < 3 && wall.startsInNotch() ? WallPlan.NOTCH_TEXELS : 0;
    }

    private double footTo() {
        return frame.length() - (frame.mesh().level() < 3 && wall.endsInNotch() ? WallPlan.NOTCH_TEXELS : 0);
    }

    /** What a neighbour covers shows only when that is cut away, as the plaster of its rooms and the line of its floors. */
    private void partyWall() {
        Elevation elevation = wall.elevation();
        int bottom = elevation.basePx();
        double done = 0;
        for (Abutment abutment : wall.abutments().stream()
                .sorted(Comparator.comparingInt(Abutment::fromTexels))
                .toList()) {
            double from = Math.max(done, abutment.fromTexels());
            double to = Math.min(frame.length(), abutment.toTexels());
            if (to > from) {
                int foot = Math.min(elevation.eavePx(), Math.max(bottom, abutment.basePx()));
                int top = Math.max(foot, Math.min(elevation.eavePx() - 12, abutment.topPx() - TALLEST_ROOF_PX));
                frame.wall(wall.skin(), from, to, bottom, foot);
                frame.wall(wall.skin(), done, from, bottom, elevation.eavePx());
                frame.wall(wall.skin(), from, to, top, elevation.eavePx());
                Relief.tiled(
                        frame,
                        wall.skin().with(new GhostRooms(wall.dice().on("rooms").below(GhostRooms.VARIANTS))),
                        from,
                        to,
                        foot,
                        top);
                done = to;
            }
        }
        frame.wall(wall.skin(), done, frame.length(), bottom, elevation.eavePx());
    }

    private void courses() {
        int storeys = wall.storeys();
        boolean strung = wall.has(Feature.STRING_COURSES) && !wall.glazing().fillsBay();
        Skin trim = wall.finishes().trim();
        for (int storey = 1; storey < storeys; storey++) {
            int h = wall.elevation().floorOf(storey);
            boolean main = h == wall.stoneBasePx()
                    || (storey == storeys - 1 && storeys >= 7 && wall.frieze().heightPx() > 0);
            if (h < Math.max(wall.elevation().basePx(), wall.coveredPx(wall.length() / 2, wall.length() / 2 + 1))) {
                continue;
            }
            if (main && frame.mesh().level() < 2) {
                mouldings.course(trim, trim.toned(-1), h, h + 4, 3);
            } else if (main || (strung && (storeys < 7 || storey % 4 == 2))) {
                frame.wall(
                        trim.onLayer(Relief.BANDS),
                        0,
                        frame.length(),
                        h,
                        h + Math.max(3, 1 << frame.mesh().level()));
                frame.wall(
                        wall.skin().with(Plain.PLAIN).toned(-2).onLayer(Relief.BANDS),
                        0,
                        frame.length(),
                        frame.mesh().level() == 0 ? h - 1 : h,
                        h);
            }
        }
    }

    private void piers() {
        Bays bays = wall.bays();
        int gap = wall.glazing().fillsBay() ? 12 : bays.width() - openings.windowTexels();
        if (!wall.has(Feature.PIERS) || gap < 11 || bays.count() < 2) {
            return;
        }
        int half = gap < 16 ? 2 : gap < 24 ? 3 : 4;
        boolean buttress = wall.glazing() == BuildingType.Window.STAINED;
        int top = buttress ? wall.crownPx() * 3 / 4 : wall.crownPx();
        Dice builder = wall.finishes().run().on("piers");
        boolean tall = wall.storeys() >= 6;
        Skin skin = tall && builder.on("stone").chance(0.45)
                ? wall.finishes().trim().toned(-1)
                : wall.skin().with(half < 4 ? Plain.PLAIN : wall.skin().drawing());
        // Windows come singly, in pairs or in threes.
        int group = tall && bays.count() > 5 && !wall.glazing().fillsBay()
                ? builder.on("group").between(1, 3)
                : 1;
        half += group > 1 && gap >= 13 ? 1 : 0;
        for (int bay = bays.count() % group / 2; bay <= bays.count(); bay += group) {
            int u = bays.start() + bay * bays.width();
            int foot = openings.isFree(u - half, u + half, 0, 40)
                    ? 0
                    : wall.elevation().floorOf(1);
            foot = Math.max(
                    Math.max(foot, wall.stoneBasePx()),
                    Math.max(wall.elevation().basePx(), wall.coveredPx(u - half, u + half)));
            if (top - foot < 30 || !openings.isFree(u - half, u + half, foot + 8, top)) {
                continue;
            }
            if (frame.mesh().level() == 2) {
                frame.wall(skin.toned(1).onLayer(Relief.FITTINGS), u - 2, u + 2, foot, top);
            } else {
                int out = buttress ? 6 : group > 1 ? 3 : 2;
                frame.ledge(skin, u - half, u + half, foot, top - 4, out);
                frame.ledge(wall.finishes().trim(), u - half, u + half, top - 4, top, out);
            }
        }
    }

    private void quoins() {
        int foot = Math.max(wall.elevation().basePx(), Math.max(wall.stoneBasePx(), PLINTH_PX));
        int margin = wall.bays().centre(0) - openings.windowTexels() / 2;
        if (wall.has(Feature.QUOINS) && !wall.has(Feature.PIERS) && margin > Quoins.WIDTH + 2 && wall.length() >= 80) {
            Skin skin = wall.skin().onLayer(Relief.GROWTH);
            if (Mouldings.isCorner(mouldings.mitreLeft())) {
                Relief.tiled(
                        frame,
                        skin.with(Quoins.QUOINS),
                        0,
                        Quoins.WIDTH,
                        footFrom() > 0 ? wall.fasciaPx() : foot,
                        wall.crownPx());
            }
            if (Mouldings.isCorner(mouldings.mitreRight())) {
                Relief.tiled(
                        frame,
                        skin.with(new Mirrored(Quoins.QUOINS)),
                        frame.length() - Quoins.WIDTH,
                        frame.length(),
                        footTo() < frame.length() ? wall.fasciaPx() : foot,
                        wall.crownPx());
            }
        }
    }

    /** A modern building's top is a plain band, which carries its name towards the street. */
    private void fascia() {
        int top = wall.elevation().eavePx();
        int bottom = Math.max(wall.elevation().basePx(), top - FASCIA_PX);
        boolean pale = wall.skin().drawing() != Masonry.BRICK;
        frame.wall(
                (pale ? Skin.of(Ramp.SLATE) : wall.finishes().trim())
                        .toned(pale ? -1 : 0)
                        .onLayer(Relief.DRESSING),
                0,
                frame.length(),
                bottom,
                top);
        String name = wall.building().name();
        if (name != null && wall.facesStreet() && frame.mesh().level() < 2) {
            SignText.fitting(name, wall.length() - 24, top - bottom - 4, pale)
                    .filter(text -> text.scaleX() > 1)
                    .ifPresent(text -> frame.stamp(
                            Skin.of(pale ? Ramp.WHITE : Ramp.IRON)
                                    .toned(pale ? 0 : -3)
                                    .with(text)
                                    .onLayer(Relief.FITTINGS),
                            wall.length() / 2,
                            bottom + 2));
        }
    }

    private void cornice() {
        Finishes finishes = wall.finishes();
        Skin skin = wall.frieze().kind() == BuildingType.Cornice.CORBELLED
                ? wall.skin().with(Plain.PLAIN)
                : finishes.cornice();
        mouldings.cornice(
                wall.frieze(),
                skin.slot(1, skin.equals(finishes.trim()) ? finishes.paintRamp() : Ramp.WHITE.ordinal()),
                wall.corniceTopPx());
    }
}
