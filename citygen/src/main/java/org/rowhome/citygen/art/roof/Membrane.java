package org.rowhome.citygen.art.roof;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.pattern.Plain;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;

/** What a flat roof is covered with. Its sheets and drifts are a step off here and there, so no repeat shows. */
public enum Membrane implements Drawing {
    ROLLS_ALONG_X,
    ROLLS_ALONG_Z,
    GRAVEL,
    SEDUM;

    private static final int SIZE = 192;
    private static final int ROLL = 16;

    @Override
    public Tile draw() {
        return drawReduced(0);
    }

    @Override
    public Tile drawReduced(int level) {
        if (level > 3) {
            return Plain.PLAIN.draw();
        }
        return switch (this) {
            case ROLLS_ALONG_X -> rolls(level);
            case ROLLS_ALONG_Z -> turned(rolls(level));
            case GRAVEL -> drifts(level, 16, List.of(Ink.BASE.tone(-1), Ink.BASE.tone(-1), Ink.BASE.tone(1)), 260);
            case SEDUM ->
                drifts(
                        level,
                        60,
                        List.of(
                                Ink.BASE.tone(-1),
                                Ink.BASE.tone(1),
                                Ink.of(Ramp.YELLOW).tone(-1),
                                Ink.of(Ramp.PLUM),
                                Ink.of(Ramp.LEAF).tone(-1)),
                        1100);
        };
    }

    private static Tile rolls(int level) {
        int size = SIZE >> level;
        int roll = ROLL >> level;
        Tile tile = new Tile(size, size);
        for (int row = 0; row < SIZE / ROLL; row++) {
            int shift = Dice.of(row, 0).below(size / 2);
            for (int sheet = -1; sheet < 2; sheet++) {
                int x = shift + sheet * size / 2;
                tile.rect(x, row * roll, size / 2, roll, Ink.BASE.cell((1 + row) * 8 + (sheet & 1)));
                if (level < 2) {
                    tile.rect(x, row * roll, 1, roll, Ink.BASE.tone(-1));
                }
            }
            for (int dash = 0; dash < 8 && (level < 2 || (level == 2 && row % 2 == 0)); dash++) {
                if (Dice.of(row, dash).on("lap").chance(level == 0 ? 0.75 : 0.55)) {
                    tile.row(dash * size / 8, row * roll, size / 8, Ink.BASE.tone(-1));
                }
            }
        }
        return tile;
    }

    private static Tile turned(Tile tile) {
        Tile turned = new Tile(/* width= */ tile.height(), /* height= */ tile.width());
        for (int y = 0; y < tile.height(); y++) {
            for (int x = 0; x < tile.width(); x++) {
                turned.dot(y, x, tile.at(x, y));
            }
        }
        return turned;
    }

    /** Marks gathered in drifts. */
    private static Tile drifts(int level, int count, List<Ink> inks, int marks) {
        int size = SIZE >> level;
        Tile tile = new Tile(size, size).fill(Ink.BASE);
        for (int i = 0; i < marks >> (2 * level); i++) {
            Dice drift = Dice.of(count, i % count);
            Dice mark = drift.on(i);
            int reach = size / 10;
            int x = drift.on("x").below(size) + mark.on("x").between(-reach, reach);
            int y = drift.on("y").below(size) + mark.on("y").between(-reach, reach);
            int across = count > 16 ? mark.on("size").between(2, 4) : 2;
            tile.rect(
                    Math.floorMod(x, size),
                    Math.floorMod(y, size),
                    across,
                    across - 1,
                    drift.on("ink").pick(inks));
        }
        return tile;
    }
}
