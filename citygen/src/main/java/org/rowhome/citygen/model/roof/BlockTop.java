package org.rowhome.citygen.model.roof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.roof.Fitting;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.MapBuilding;

/**
 * The flat roof of a large building. Its tall things are placed first. The rest is divided into bays with walkways
 * between them, and neighbouring bays are put to one use, so that it reads as planned and not as strewn.
 */
record BlockTop(Roofer roofer, Plot plot) {
    private static final int BAY_TEXELS = 132;
    private static final int SMALLEST_BAY_TEXELS = 52;
    private static final int AISLE_TEXELS = 10;
    private static final int TOWER_PX = 900;
    /** A vast roof gets larger bays instead of more. */
    private static final int MAX_BAYS = 400;

    private enum Use {
        BARE,
        CONDENSERS,
        AIR_HANDLER,
        COOLING,
        ROOFLIGHTS,
        LANTERNS,
        VENTS,
        SOLAR,
        GARDEN,
        DECK
    }

    void build() {
        Dice dice = roofer.dice();
        Pad all = plot.all();
        landmarks(dice, all);
        int bay = (int) Math.max(
                Math.min(2 * BAY_TEXELS, Math.max(BAY_TEXELS, Math.sqrt(plot.area()) / 5)),
                Math.sqrt((double) all.width() * all.depth() / MAX_BAYS));
        int columns = Math.max(1, (all.width() + bay / 3) / bay);
        int rows = Math.max(1, (all.depth() + bay / 3) / bay);
        int width = (all.width() - 8) / columns;
        int depth = (all.depth() - 8) / rows;
        List<Use> themes = themes(dice);
        int zoneColumns = columns * rows > 12 ? 3 : 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int u = 4 + column * width;
                int out = 4 + row * depth;
                Dice zone = dice.on(column / zoneColumns).on(row / 2);
                // The bays of one row in a zone are alike, so that their plant stands in line.
                Dice own = zone.on(row);
                Use theme = zone.on("theme").pick(themes);
                boolean spreads = theme.compareTo(Use.SOLAR) >= 0 || theme == Use.LANTERNS || theme == Use.ROOFLIGHTS;
                if (columns * rows > 8 && zone.on("recoated").chance(0.25)) {
                    plot.overlay(u + 1, out + 1, width, depth)
                            .ifPresent(pad -> pad.paint(
                                    plot.coating().toned(zone.on("tone").chance(0.5) ? 1 : -1), 1));
                }
                if (zoneColumns > 1 && column > 0 && column % zoneColumns == 0 && roofer.level() < 5) {
                    // A fire wall. It is as thick as a pixel at any density.
                    int thick = Math.max(4, 1 << roofer.level());
                    plot.overlay(
                                    u - thick / 2,
                                    out + (row == 0 ? 1 : 0),
                                    thick,
                                    depth - (row == 0 || row == rows - 1 ? 1 : 0))
                            .ifPresent(pad -> pad.block(Skin.of(Ramp.CONCRETE), 8));
                }
                if (row % 3 == 1 && roofer.level() < 4) {
                    plot.overlay(
                                    u + (column == 0 ? 8 : 0),
                                    out - 4,
                                    width - (column == 0 || column == columns - 1 ? 8 : 0),
                                    8)
                            .ifPresent(pad ->
                                    pad.lay(Skin.of(Ramp.STONE).toned(-1).with(new Stripes(12, 2, Ink.CLEAR)), 3));
                }
                fill(
                        u,
                        out,
                        width,
                        depth,
                        spreads && own.on("keeps").chance(0.85)
                                ? theme
                                : own.on("use")
                                        .pick(List.of(
                                                Use.BARE,
                                                Use.CONDENSERS,
                                                Use.AIR_HANDLER,
                                                Use.AIR_HANDLER,
                                                Use.VENTS,
                                                Use.ROOFLIGHTS,
                                                Use.COOLING)),
                        own);
            }
        }
        Wear.build(plot, dice, Math.min(MAX_BAYS, 2 + (int) plot.area() / 14_000));
    }

    private List<Use> themes(Dice dice) {
        List<Use> themes = new ArrayList<>(List.of(
                Use.BARE, Use.BARE, Use.BARE, Use.BARE, dice.on("light").chance(0.5) ? Use.LANTERNS : Use.ROOFLIGHTS));
        if (roofer.has(Feature.SOLAR_PANELS)) {
            themes.addAll(Collections.nCopies(6, Use.SOLAR));
        }
        if (roofer.has(Feature.ROOF_DECK)) {
            themes.addAll(List.of(Use.DECK, Use.DECK, Use.GARDEN));
        }
        if (dice.on("green").chance(0.16)) {
            themes.addAll(Collections.nCopies(5, Use.GARDEN));
        }
        return themes;
    }

    private void landmarks(Dice dice, Pad all) {
        boolean tower = roofer.building().heightPx() > TOWER_PX;
        if (tower) {
            int depth = Math.min(all.depth() / 2, 260);
            int width = Math.min(all.width() / 2, 420);
            plot.central(width, depth, dice.on("crown"))
                    .or(() -> plot.central(width * 2 / 3, depth * 2 / 3, dice.on("crown")))
                    .ifPresent(pad -> TowerTop.build(roofer, pad));
        }
        boolean hospital = roofer.type().uses().equals(List.of(MapBuilding.Use.HOSPITAL));
        if (hospital && roofer.building().heightPx() > 500 && dice.on("helipad").chance(0.5)) {
            plot.anywhere(168, 168, dice.on("helipad"))
                    .ifPresent(pad -> pad.block(Skin.of(Ramp.WHITE).toned(-1), 12)
                            .inset(4)
                            .lay(Skin.of(Ramp.GREEN).with(Fitting.HELIPAD), 2));
        }
        for (int i = 0; i < 1 + plot.area() / 500_000 && i < 12; i++) {
            Dice room = dice.on("room").on(i);
            if (!tower && roofer.has(Feature.PLANT_ROOM)) {
                int width = Math.min(all.width() / 3, room.on("width").between(80, 200));
                int depth = Math.min(all.depth() / 3, room.on("depth").between(56, 110));
                (i == 0 ? plot.central(width, depth, room) : plot.anywhere(width, depth, room))
                        .ifPresent(pad -> Plant.penthouse(
                                        roofer,
                                        pad,
                                        roofer.wall(),
                                        room.on("tall").between(46, 64))
                                .middle(Math.min(width - 12, 64), 20)
                                .grid(14, 14, 6, 0)
                                .forEach(unit -> Plant.condenser(unit, Plant.casing(room))));
            }
            if (roofer.building().storeys() > 2) {
                plot.byTheWall(48, 30, room.on("stair"))
                        .ifPresent(pad -> Plant.penthouse(roofer, pad, roofer.wall(), 40));
            }
        }
        if (roofer.has(Feature.WATER_TANK)) {
            plot.anywhere(Plant.TANK_TEXELS, Plant.TANK_TEXELS, dice.on("tank"))
                    .ifPresent(pad -> Plant.waterTank(pad, dice));
        }
        if (roofer.has(Feature.CHIMNEYS)) {
            plot.byTheWall(24, 8, dice.on("chimney"))
                    .ifPresent(pad -> Chimney.build(roofer, pad.centre().frame(), 3, 0, 44));
        }
    }

    /** A bay that does not fit is halved, and its halves are tried. */
    private void fill(int u, int out, int width, int depth, Use use, Dice dice) {
        int aisle = use == Use.SOLAR || use == Use.GARDEN ? AISLE_TEXELS / 2 : AISLE_TEXELS;
        Optional<Pad> pad = plot.claim(u + aisle, out + aisle, width - 2 * aisle, depth - 2 * aisle);
        if (pad.isPresent()) {
            furnish(pad.get(), use, dice);
        } else if (width >= depth && width >= 2 * SMALLEST_BAY_TEXELS) {
            fill(u, out, width / 2, depth, use, dice.on(1));
            fill(u + width / 2, out, width / 2, depth, use, dice.on(2));
        } else if (depth >= 2 * SMALLEST_BAY_TEXELS) {
            fill(u, out, width, depth / 2, use, dice.on(1));
            fill(u, out + depth / 2, width, depth / 2, use, dice.on(2));
        }
    }

    private void furnish(Pad bay, Use use, Dice dice) {
        Pad pad = bay.depth() > bay.width() && use != Use.SOLAR ? bay.turned() : bay;
        Skin casing = Plant.casing(dice);
        switch (use) {
            case CONDENSERS -> {
                Pad rack = pad.middle(
                        Math.min(pad.width(), 20 * (dice.on("units").between(1, 4) + pad.width() / 80)),
                        Math.min(pad.depth(), dice.on("rows").chance(0.5) ? 20 : 46));
                rack.paint(Skin.of(Ramp.SLATE).toned(-1), 3);
                rack.grid(Plant.CONDENSER_TEXELS, Plant.CONDENSER_TEXELS, 6, 10)
                        .forEach(unit -> Plant.condenser(unit, casing));
            }
            case AIR_HANDLER -> airHandler(pad, casing, dice);
            case COOLING ->
                pad.middle(Math.min(pad.width(), 150), Math.min(pad.depth(), 48))
                        .grid(44, 44, 4, 0)
                        .forEach(cell -> Plant.coolingTower(cell, casing));
            case ROOFLIGHTS ->
                (pad.width() > 150 ? pad.grid(50, 34, 56, 70) : pad.grid(26, 18, 30, 44)).forEach(Plant::rooflight);
            case LANTERNS -> pad.grid(pad.width() / 12 * 12 - 10, 30, 0, 40).forEach(Plant::lantern);
            case VENTS -> {
                if (pad.depth() > BAY_TEXELS) {
                    pad.middle(pad.width(), 26).grid(26, 26, 40, 0).forEach(fan -> Plant.extractor(fan, casing));
                } else {
                    pad.middle(Math.min(pad.width(), 72), 10)
                            .grid(10, 10, 12, 0)
                            .forEach(vent -> Plant.vent(vent, dice));
                }
                Plant.hatch(pad.part(0, 0, 18, 14), casing);
            }
            case SOLAR -> Plant.solarArray(bay);
            case GARDEN -> new Terrace(roofer, dice).garden(pad);
            case DECK -> {
                if (pad.depth() >= 44) {
                    new Terrace(roofer, dice).deck(pad);
                }
            }
            case BARE -> {
                if (pad.depth() > BAY_TEXELS) {
                    Plant.airHandler(
                            pad.part(
                                    dice.on("u").below(pad.width() - 48),
                                    dice.on("out").below(pad.depth() - 28),
                                    48,
                                    28),
                            casing,
                            18);
                } else {
                    Plant.vent(
                            pad.part(
                                    dice.on("u").below(pad.width() - 10),
                                    dice.on("out").below(pad.depth() - 10),
                                    10,
                                    10),
                            dice);
                }
            }
        }
    }

    private static void airHandler(Pad bay, Skin casing, Dice dice) {
        Pad pad = dice.on("about").chance(0.5) ? bay.turned().turned() : bay;
        int width = Math.min(pad.width(), dice.on("length").between(44, 84) + pad.width() / 6);
        int depth = Math.min(pad.depth(), dice.on("depth").between(24, 32) + pad.depth() / 12);
        if (width < 40 || depth < 26) {
            return;
        }
        int out = dice.on("out").below(pad.depth() - depth + 1);
        Plant.airHandler(pad.part(0, out, width, depth), casing, dice.on("tall").between(16, 22) + pad.depth() / 16);
        if (pad.width() - width > 24) {
            Plant.duct(pad.part(width, out + depth / 2 - 5, pad.width() - width, 10));
        }
        if (pad.depth() - out - depth > 30) {
            Plant.duct(pad.part(8, out + depth, 10, pad.depth() - out - depth)
                    .turned()
                    .turned()
                    .turned());
        }
    }
}
