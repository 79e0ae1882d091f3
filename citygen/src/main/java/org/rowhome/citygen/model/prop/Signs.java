package org.rowhome.citygen.model.prop;

import java.util.List;
import java.util.Objects;
import org.rowhome.citygen.art.prop.Motif;
import org.rowhome.citygen.art.prop.Plate;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.SignalCycle;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;

/** Street names, stop signs and traffic signals. */
public final class Signs {
    private static final Skin POLE = Skin.of(Ramp.SILVER).toned(-2).with(Swatch.UNLINED);
    private static final int HEAD_PX = 16;
    private static final List<Ramp> LENSES = List.of(Ramp.TEAL, Ramp.GLOW, Ramp.RED);

    private Signs() {}

    /** The label has a line for each blade. The first runs across the sign's front, and the second at right angles. */
    static void streetNames(Sculpt foot, Prop sign, Style style) {
        List<String> names =
                Objects.requireNonNullElse(sign.label(), "").lines().toList();
        Skin plate = Skin.of(style.ramp(style.props().sign())).toned(1).slot(1, Ramp.WHITE.ordinal());
        int bottom = sign.heightPx() - Plate.HEIGHT;
        foot.post(POLE, 0.5, 0, bottom);
        for (int i = 0; i < names.size(); i++) {
            Skin blade = plate.with(new Plate(names.get(i), style.props().signCornerPx()));
            Sculpt arm = i == 0 ? foot : foot.turned();
            arm.board(blade, bottom - i * (Plate.HEIGHT + 10));
        }
    }

    static void stop(Sculpt foot, int heightPx) {
        foot.post(POLE, 0.5, 0, heightPx - 2);
        Skin face = Skin.of(Ramp.RED).toned(1).with(Motif.STOP).slot(1, Ramp.WHITE.ordinal());
        foot.frame().moved(0, 0, 1).stamp(face, 0, heightPx - 13);
        foot.frame()
                .moved(0, 0, 0.75)
                .reversed()
                .stamp(Skin.of(Ramp.SILVER).toned(-1).with(Motif.STOP), 0, heightPx - 13);
    }

    /** A four-way head on a post, with its lamps out. */
    static void signal(Sculpt foot, int heightPx, Skin iron) {
        int bottom = heightPx - HEAD_PX;
        foot.lathe(iron, 8, 2.4, 0, 2.4, 5, 1, 8);
        foot.post(iron.toned(-1).with(Swatch.UNLINED), 0.75, 8, bottom);
        foot.post(Skin.of(Ramp.YELLOW).with(Swatch.UNLINED), 3, bottom, heightPx);
        Sculpt side = foot;
        for (int i = 0; i < 4 && foot.level() < 2; i++) {
            side.frame().moved(0, 0, 3).wall(Skin.of(Ramp.IRON).toned(-2).onLayer(2), -2, 2, bottom + 1, heightPx - 1);
            for (int lens = 0; lens < LENSES.size(); lens++) {
                lens(side, Skin.of(LENSES.get(lens)).toned(-3).onLayer(3), heightPx, lens);
            }
            side = side.turned();
        }
    }

    /** The lit lamps of a signal, to be drawn over it. */
    public record Lit(int heightPx, int facingDegrees, SignalCycle.Aspect front, SignalCycle.Aspect sides)
            implements Figure {
        @Override
        public void build(MeshBuilder mesh) {
            Sculpt side = Sculpt.at(mesh, 0, 0, 0, facingDegrees);
            for (int i = 0; i < 4; i++) {
                int lens = (i % 2 == 0 ? front : sides).ordinal();
                lens(
                        side.moved(0, 0, 0.75),
                        Skin.of(LENSES.get(lens)).toned(2).with(Swatch.GLOWING).onLayer(4),
                        heightPx,
                        lens);
                side = side.turned();
            }
        }
    }

    private static void lens(Sculpt side, Skin skin, int heightPx, int lens) {
        double bottom = heightPx - HEAD_PX + 2 + lens * 4.5;
        side.frame().moved(0, 0, 3).wall(skin, -1.5, 1.5, bottom, bottom + 3);
    }
}
