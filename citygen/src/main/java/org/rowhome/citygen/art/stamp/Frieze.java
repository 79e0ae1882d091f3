package org.rowhome.citygen.art.stamp;

import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.BuildingType;

/** One repeat of the band under a cornice, in the cornice's own colour. */
public record Frieze(BuildingType.Cornice kind) implements Drawing {
    public int heightPx() {
        return switch (kind) {
            case NONE -> 0;
            case DENTIL -> 8;
            case CORBELLED, STONE -> 12;
            case BRACKETED, PRESSED -> 16;
        };
    }

    public int periodTexels() {
        return switch (kind) {
            case NONE, DENTIL -> 4;
            case CORBELLED -> 6;
            case STONE -> 8;
            case PRESSED, BRACKETED -> 14;
        };
    }

    @Override
    public Tile draw() {
        Ink ink = Ink.BASE;
        Tile tile = new Tile(periodTexels(), Math.max(1, heightPx())).fill(ink);
        switch (kind) {
            case NONE -> {}
            case DENTIL -> tile.rect(0, 2, 4, 6, ink.tone(-2)).rect(0, 2, 2, 6, ink.tone(1));
            case CORBELLED -> {
                tile.rect(0, 0, 6, 8, ink.tone(-2))
                        .rect(2, 1, 2, 7, ink)
                        .rect(1, 4, 4, 4, ink)
                        .row(1, 6, 4, ink.tone(1));
                tile.row(0, 0, 6, ink.tone(-1));
            }
            case STONE ->
                tile.row(0, 0, 8, ink.tone(-1))
                        .row(0, 2, 8, ink.tone(1))
                        .rect(0, 5, 8, 7, ink.tone(-2))
                        .rect(2, 5, 4, 7, ink)
                        .rect(2, 6, 4, 2, ink.tone(1));
            case BRACKETED -> {
                tile.rect(0, 2, 14, 14, ink.tone(-2))
                        .rect(6, 4, 6, 4, ink)
                        .rect(7, 5, 4, 2, ink.tone(-1))
                        .row(0, 1, 14, ink.tone(1))
                        .row(0, 10, 14, ink);
                tile.rect(1, 0, 3, 16, ink.tone(2))
                        .rect(0, 7, 5, 9, ink.tone(2))
                        .bar(2, 3, 9, ink);
            }
            case PRESSED -> {
                Ink picked = Inks.TRIM;
                tile.row(0, 0, 14, ink.tone(-1))
                        .row(0, 1, 14, picked)
                        .rect(0, 11, 14, 5, ink.tone(-2))
                        .rect(0, 3, 2, 13, picked)
                        .bar(2, 3, 13, ink.tone(-2));
                tile.dot(4, 8, picked)
                        .dot(5, 7, picked)
                        .dot(6, 6, picked)
                        .row(7, 5, 3, picked)
                        .dot(10, 6, picked)
                        .dot(11, 7, picked)
                        .dot(12, 8, picked)
                        .dot(8, 8, picked);
            }
        }
        return tile;
    }

    @Override
    public Tile drawReduced(int level) {
        int height = Math.max(1, heightPx() >> level);
        if (level > 1) {
            return new Tile(1, height).fill(Ink.BASE.tone(-1));
        }
        Tile tile = new Tile(Math.max(3, periodTexels() / 2), height)
                .fill(Ink.BASE.tone(-1))
                .rect(0, height / 2, 7, height, Ink.BASE.tone(-2));
        return tile.rect(0, 1, 1 + periodTexels() / 12, height, Ink.BASE);
    }
}
