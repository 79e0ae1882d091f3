package org.rowhome.renderer;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.sim.Actor;

/** The slab of earth that a whole city stands on in a poster. */
record Plinth(Shape outline) implements Figure {
    static final int DEPTH_CANVAS_PX = 14;
    private static final int TOPSOIL_CANVAS_PX = 3;

    static Actor under(City city) {
        return new Actor(new Plinth(city.summary().frame()), 0, 0, 0);
    }

    @Override
    public void build(MeshBuilder mesh) {
        int pixel = 1 << mesh.level();
        for (Edge edge : outline.edges()) {
            Frame side = Frame.of(mesh, edge, 0);
            side.wall(Skin.of(Ramp.GRANITE), 0, edge.length(), -TOPSOIL_CANVAS_PX * pixel, Grid.CURB_PX);
            side.wall(
                    Skin.of(Ramp.EARTH).with(Strata.STRATA),
                    0,
                    edge.length(),
                    -DEPTH_CANVAS_PX * pixel,
                    -TOPSOIL_CANVAS_PX * pixel);
        }
    }

    /** Drawn in canvas pixels, and so the same at every density. */
    private enum Strata implements Drawing {
        STRATA;

        @Override
        public Tile draw() {
            Tile tile = new Tile(64, 16).fill(Ink.BASE).rect(0, 0, 64, 6, Ink.BASE.tone(-1));
            for (int stone = 0; stone < 22; stone++) {
                Dice dice = Dice.of(0, stone);
                tile.row(
                        dice.on("x").below(62),
                        dice.on("y").below(13),
                        dice.on("length").between(2, 5),
                        Ink.BASE.tone(dice.chance(0.5) ? -1 : 1));
            }
            return tile;
        }

        @Override
        public Tile drawReduced(int level) {
            return draw();
        }
    }
}
