package org.rowhome.citygen.art.pattern;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** A darker band in every {@code period} texels, across the tile's U: sleepers, steps, pales, furrows. */
public record Stripes(int period, int band, Ink ink) implements Drawing {
    @Override
    public Tile draw() {
        Tile tile = new Tile(period, 1).fill(Ink.BASE);
        return band == 1 ? tile.bar(0, 0, 1, ink) : tile.row(0, 0, band, ink);
    }

    @Override
    public Tile drawReduced(int level) {
        return period >> level < 3
                ? Plain.PLAIN.draw()
                : new Stripes(period >> level, Math.max(1, band >> level), ink).draw();
    }
}
