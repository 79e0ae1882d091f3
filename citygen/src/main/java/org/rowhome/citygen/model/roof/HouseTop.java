package org.rowhome.citygen.model.roof;

import java.util.List;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Roof;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.RoofShape;

/** What gathers on the flat roof of a house. */
record HouseTop(Roofer roofer, Plot plot) {
    void build() {
        Dice dice = roofer.dice();
        Roof roof = roofer.building().roof();
        int length = plot.all().width();
        int room = Math.min(72, plot.all().depth() - 12);
        boolean lived = roofer.building().heightPx() > 90;
        Wear.build(plot, dice, 1 + length / 90);
        for (int i = 0;
                i < 1 + length / 230
                        && roofer.has(Feature.CHIMNEYS)
                        && (roof.shape() == RoofShape.FLAT || roof.depthTexels() == 0);
                i++) {
            Dice stack = dice.on("chimney").on(i);
            int flues = stack.on("flues").between(1, 3);
            plot.byTheWall(6 * flues + 6, 8, stack)
                    .ifPresent(pad -> Chimney.build(
                            roofer,
                            pad.centre().frame(),
                            flues,
                            0,
                            stack.on("tall").between(20, 30)));
        }
        if (room >= 44 && lived && roofer.has(Feature.ROOF_DECK)) {
            plot.anywhere(Math.max(46, Math.min(length - 30, dice.on("deck").between(60, 110))), room, dice.on("deck"))
                    .ifPresent(new Terrace(roofer, dice.on("terrace"))::deck);
            if (roof.shape() == RoofShape.FLAT) {
                plot.byTheWall(34, 22, dice.on("stair"))
                        .ifPresent(pad -> Plant.penthouse(
                                roofer, pad, roofer.trim().toned(-1).with(Courses.BOARDS), 36));
            }
        } else if (room >= 36 && roofer.has(Feature.SOLAR_PANELS)) {
            plot.central(length / 2, room, dice.on("solar")).ifPresent(Plant::solarArray);
        } else if (room >= 36 && lived && dice.on("garden").chance(0.05)) {
            plot.central(length / 2, room, dice.on("garden"))
                    .ifPresent(new Terrace(roofer, dice.on("terrace"))::garden);
        }
        if (lived) {
            services(dice, length);
        }
    }

    private void services(Dice dice, int length) {
        int units = dice.on("condensers").below(2 + (int) plot.area() / 14_000);
        int size = Plant.CONDENSER_TEXELS;
        plot.anywhere(Math.min(4, units) * (size + 5) - 1, size + 4, dice.on("condensers"))
                .ifPresent(rack -> {
                    if (roofer.level() < 2) {
                        rack.paint(Skin.of(Ramp.EARTH).toned(-1), 3);
                    }
                    rack.grid(size, size, 5, 0).forEach(pad -> Plant.condenser(pad, Plant.casing(dice)));
                });
        for (int i = 0; i < 1 + length / 200; i++) {
            Dice light = dice.on("rooflight").on(i);
            if (light.chance(0.6)) {
                plot.anywhere(2 + 12 * light.on("panes").between(1, 2), 18, light)
                        .ifPresent(Plant::rooflight);
            }
        }
        if (dice.on("hatch").chance(0.7)) {
            plot.anywhere(16, 13, dice.on("hatch"))
                    .ifPresent(pad -> Plant.hatch(
                            pad,
                            Skin.of(dice.on("lid")
                                    .pick(List.of(
                                            Ramp.SILVER,
                                            Ramp.SLATE,
                                            Ramp.SLATE,
                                            Ramp.GRANITE,
                                            Ramp.EARTH,
                                            Ramp.GREEN)))));
        }
        for (int i = 0; i < 1 + length / 110 && roofer.level() < 2; i++) {
            Dice vent = dice.on("vent").on(i);
            plot.anywhere(10, 10, vent).ifPresent(pad -> Plant.vent(pad, vent));
        }
    }
}
