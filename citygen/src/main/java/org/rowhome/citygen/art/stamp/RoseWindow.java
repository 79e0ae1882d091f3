package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.Ramp;

/** A wheel of stained glass in a stone ring. */
public record RoseWindow(int radius) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(2 * radius + 1, 2 * radius + 1);
        for (int y = -radius; y <= radius; y++) {
            for (int x = -radius; x <= radius; x++) {
                double out = Math.sqrt(x * x + y * y);
                double turn = StrictMath.atan2(y, x) * 4 / Math.PI + 8;
                boolean spoke = Math.abs(turn - Math.rint(turn)) * out < 0.8;
                Ink ink = out > radius + 0.4
                        ? Ink.CLEAR
                        : out > radius - 2
                                ? Inks.TRIM
                                : out > radius - 3
                                        ? Inks.TRIM.tone(-3)
                                        : out < 3
                                                ? Inks.indoors(Ramp.YELLOW, 0)
                                                : spoke || out < 4.2
                                                        ? Inks.TRIM.tone(-1)
                                                        : Inks.indoors(
                                                                out < radius * 0.55 ? Ramp.RED : Ramp.BLUE,
                                                                (int) turn % 2 - 1);
                tile.dot(x + radius, y + radius, ink);
            }
        }
        return tile;
    }
}
