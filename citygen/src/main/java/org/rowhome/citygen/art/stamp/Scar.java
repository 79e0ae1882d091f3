package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** A patch on a blank wall: render that has fallen from the brick, or brick that has been rendered over. */
public record Scar(boolean bared, int variant) implements Drawing {
    public static final int WIDTH = 44;
    public static final int HEIGHT = 27;

    @Override
    public Tile draw() {
        Tile tile = new Tile(WIDTH, HEIGHT);
        Ink ink = bared ? Ink.of(Ramp.BRICK) : Ink.of(Ramp.SIDEWALK).tone(-1);
        int courses = 5 + variant % 4;
        for (int course = 0; course < courses; course++) {
            Dice dice = Dice.of(variant, course);
            int inset = Math.abs(2 * course + 1 - courses) * 12 / courses;
            int from = inset + dice.below(3) * 3;
            int to = WIDTH - inset - dice.on("right").below(3) * 3 - variant % 3 * 3;
            tile.row(from, course * 3 + 3, to - from, bared ? Inks.WALL.tone(-2) : ink.tone(1))
                    .rect(from, course * 3, to - from, 3, ink);
            for (int x = from + 2; bared && x < to - 4; x += 6) {
                tile.row(x, course * 3, 5, ink.tone(-1)).bar(x, course * 3, 3, ink.tone(-1));
            }
        }
        return tile;
    }
}
