package org.rowhome.citygen.model.figure;

import java.util.List;
import org.rowhome.citygen.art.prop.Sketch;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** What people bring to a park. {@code colour} picks among a few. */
public record Plaything(Kind kind, int colour) implements Figure {
    private static final List<Ramp> COLOURS = List.of(Ramp.RED, Ramp.BLUE, Ramp.YELLOW, Ramp.PLUM);
    private static final Sketch BALL = new Sketch(".+O#.\n+OO##\n#OO#-\n##oo-\n.#--.", false);
    private static final int CHECK_TEXELS = 4;

    /** A picnic is a blanket with a basket in the middle. */
    public enum Kind {
        BALL,
        PICNIC
    }

    public Plaything {
        colour = Math.floorMod(colour, COLOURS.size());
    }

    @Override
    public void build(MeshBuilder mesh) {
        Sculpt ground = Sculpt.at(mesh, 0, 0, 0, 0);
        Skin paint = Skin.of(COLOURS.get(colour)).slot(1, Ramp.WHITE.ordinal());
        if (kind == Kind.BALL) {
            ground.sprite(paint.with(BALL), 0, 3, 0);
            return;
        }
        ground.frame().top(paint.with(Swatch.UNLINED).onLayer(13), -14, 14, 0, -18, 18);
        for (int u = -10; u < 14; u += 2 * CHECK_TEXELS) {
            for (int out = -14; out < 18; out += 2 * CHECK_TEXELS) {
                ground.frame()
                        .top(
                                Skin.of(Ramp.WHITE).with(Swatch.UNLINED).onLayer(14),
                                u,
                                u + CHECK_TEXELS,
                                0,
                                out,
                                out + CHECK_TEXELS);
            }
        }
        ground.box(Skin.of(Ramp.WOOD).toned(1), 5, 11, 0, 5, -3, 3);
        ground.moved(-8, 0, 0).lathe(Skin.of(Ramp.GREEN).with(Swatch.UNLINED), 4, 0.9, 0, 0.9, 4, 0.4, 5, 0.4, 7);
    }
}
