package org.rowhome.citygen.model.room;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;

/** The arrow over the player's head, which tells them from the crowd. */
public record Pointer() implements Figure, Drawing {
    private static final int WIDTH = 9;

    @Override
    public void build(MeshBuilder mesh) {
        mesh.sprite(Skin.of(Ramp.YELLOW).with(this).onLayer(1), new double[] {0, 0, 0}, new double[] {0, 1, 0});
    }

    @Override
    public Tile draw() {
        Ink plain = Ink.BASE.with(Ink.Flag.GLOWS).with(Ink.Flag.UNLINED);
        Tile tile = new Tile(WIDTH, 6).row(0, 5, WIDTH, plain.tone(-3));
        for (int y = 0; y < 5; y++) {
            tile.row(4 - y, y, 2 * y + 1, plain.tone(-3)).row(5 - y, y, 2 * y - 1, plain.tone(y == 4 ? 2 : 1));
        }
        return tile;
    }
}
