package org.rowhome.citygen.art.stamp;

import java.util.stream.Stream;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/** A street door in its surround. It stands on the threshold, and the leaf takes the paint. */
public record DoorStamp(BuildingType.Entrance kind, boolean squat) implements Drawing {
    /** A door with nothing over it, for backs and for walls too low for more. */
    public static final DoorStamp PLAIN = new DoorStamp(BuildingType.Entrance.TRANSOM, true);
    /** Where a house number stands in a transom. */
    public static final int TRANSOM_PX = 41;

    private static final int LEAF_PX = 38;

    /** The wanted kind, or a simpler one that fits the room there is. */
    public static DoorStamp fitting(BuildingType.Entrance wanted, int roomTexels, int roomPx) {
        return Stream.of(wanted, BuildingType.Entrance.DOUBLE, BuildingType.Entrance.TRANSOM)
                .map(kind -> new DoorStamp(kind, false))
                .filter(door -> door.widthTexels() <= Math.min(roomTexels, new DoorStamp(wanted, false).widthTexels())
                        && door.heightPx() <= roomPx)
                .findFirst()
                .orElse(PLAIN);
    }

    public int widthTexels() {
        return switch (kind) {
            case TRANSOM -> 21;
            case FANLIGHT -> 23;
            case PEDIMENT, DOUBLE -> 27;
            case LOBBY, PORTAL, GARAGE -> 41;
        };
    }

    public int heightPx() {
        return squat
                ? LEAF_PX + 3
                : switch (kind) {
                    case GARAGE -> 42;
                    case TRANSOM, FANLIGHT, LOBBY -> 52;
                    case DOUBLE -> 57;
                    case PEDIMENT -> 60;
                    case PORTAL -> 68;
                };
    }

    public boolean hasTransom() {
        return !squat
                && (kind == BuildingType.Entrance.TRANSOM
                        || kind == BuildingType.Entrance.DOUBLE
                        || kind == BuildingType.Entrance.LOBBY);
    }

    @Override
    public Tile draw() {
        Tile tile = new Tile(widthTexels(), heightPx());
        switch (kind) {
            case TRANSOM -> transom(tile);
            case FANLIGHT -> fanlit(tile, 2);
            case PEDIMENT -> pediment(tile);
            case DOUBLE -> doubled(tile);
            case LOBBY -> lobby(tile);
            case PORTAL -> portal(tile);
            case GARAGE -> garage(tile);
        }
        return tile;
    }

    private void transom(Tile tile) {
        int top = heightPx() - 3;
        tile.rect(1, 0, 19, top, Inks.FRAME).rect(0, top, 21, 3, Inks.TRIM).row(0, top, 21, Inks.TRIM.tone(-1));
        leaf(tile, 3, 15, LEAF_PX);
        tile.rect(3, LEAF_PX + 2, 15, top - LEAF_PX - 2, Inks.GLASS);
        if (squat) {
            tile.rect(6, 21, 9, 13, Inks.GLASS.tone(1))
                    .bar(10, 21, 13, Inks.PAINT)
                    .row(6, 27, 9, Inks.PAINT);
        }
    }

    private static void fanlit(Tile tile, int x) {
        tile.rect(x - 1, 0, 21, LEAF_PX + 2, Inks.FRAME)
                .bar(x + 1, 0, LEAF_PX, Inks.FRAME.tone(-1))
                .bar(x + 17, 0, LEAF_PX, Inks.FRAME.tone(-1));
        leaf(tile, x + 2, 15, LEAF_PX);
        fan(tile, x + 1, LEAF_PX + 1, 17);
        new Arch(17, 9).cut(tile, x + 1, LEAF_PX + 10, 2, Inks.FRAME, Inks.FRAME.tone(-2));
        tile.rect(x + 8, LEAF_PX + 10, 3, 4, Inks.TRIM.tone(1)).row(x - 2, LEAF_PX, 23, Inks.FRAME.tone(1));
    }

    private static void fan(Tile tile, int x, int y, int width) {
        int middle = x + width / 2;
        tile.rect(x, y, width, (width + 1) / 2, Inks.GLASS.tone(1)).bar(middle, y, width / 2, Inks.FRAME.tone(-1));
        for (int i = 1; i < width * 3 / 8; i++) {
            tile.dot(middle - i, y + i, Inks.FRAME.tone(-1)).dot(middle + i, y + i, Inks.FRAME.tone(-1));
        }
        tile.row(middle - 1, y, 3, Inks.FRAME);
    }

    private static void pediment(Tile tile) {
        Tile door = new Tile(27, 50);
        fanlit(door, 4);
        Sketch.paste(tile.rect(1, 0, 25, 51, Inks.FRAME.tone(-1)), 0, 0, door);
        for (int x : new int[] {1, 23}) {
            tile.rect(x, 0, 3, 50, Inks.FRAME)
                    .bar(x + 1, 5, 40, Inks.FRAME.tone(1))
                    .rect(x - 1, 0, 5, 4, Inks.FRAME)
                    .row(x - 1, 47, 5, Inks.FRAME.tone(1));
        }
        tile.row(1, 50, 25, Inks.FRAME.tone(-3)).row(0, 51, 27, Inks.FRAME.tone(1));
        for (int row = 0; row < 7; row++) {
            tile.row(row * 2, 52 + row, 27 - row * 4, Inks.FRAME.tone(1))
                    .row(row * 2 + 4, 52 + row, 19 - row * 4, Inks.FRAME.tone(-2));
        }
    }

    private static void doubled(Tile tile) {
        tile.rect(1, 0, 25, 52, Inks.TRIM)
                .rect(3, 0, 21, 49, Inks.PAINT.tone(-2))
                .rect(5, 41, 17, 7, Inks.GLASS);
        for (int x : new int[] {4, 14}) {
            tile.rect(x, 0, 9, 39, Inks.PAINT)
                    .rect(x + 2, 18, 5, 17, Inks.GLASS)
                    .rect(x + 2, 28, 5, 5, Inks.GLASS.tone(1));
            Inks.panel(tile, x + 2, 4, 5, 10, Inks.PAINT);
        }
        tile.dot(12, 16, Inks.BRASS).dot(14, 16, Inks.BRASS).row(3, 48, 21, Inks.PAINT.tone(-4));
        tile.row(1, 52, 25, Inks.TRIM.tone(-3))
                .rect(0, 53, 27, 2, Inks.TRIM)
                .row(0, 55, 27, Inks.TRIM.tone(1))
                .row(9, 56, 9, Inks.TRIM.tone(1));
        for (int x : new int[] {0, 24}) {
            tile.rect(x, 45, 3, 8, Inks.TRIM.tone(1))
                    .row(x, 44, 3, Inks.TRIM.tone(-2))
                    .row(x, 48, 3, Inks.TRIM.tone(-1));
        }
    }

    private static void lobby(Tile tile) {
        Ink metal = Ink.of(Ramp.SILVER);
        tile.fill(Inks.TRIM.tone(-1)).row(0, 51, 41, Inks.TRIM.tone(1));
        new Glazing(tile, 3, 0, 35, 48).glass();
        tile.row(3, 39, 35, metal).rect(3, 0, 35, 2, metal.tone(-1));
        for (int x : new int[] {3, 9, 20, 31, 37}) {
            tile.bar(x, 0, x == 20 ? 39 : 48, metal);
        }
        tile.bar(18, 14, 9, Inks.BRASS).bar(22, 14, 9, Inks.BRASS);
    }

    private static void portal(Tile tile) {
        Tile opening = new Tile(41, 68);
        fan(opening, 8, 45, 25);
        new Arch(25, 13).cut(opening, 8, 58, 4, Inks.TRIM.tone(1), Inks.TRIM.tone(-3));
        Sketch.paste(tile.rect(1, 0, 39, 63, Inks.TRIM.tone(-1)), 0, 0, opening);
        for (int x : new int[] {1, 34}) {
            tile.rect(x, 0, 6, 45, Inks.TRIM)
                    .bar(x + 2, 7, 33, Inks.TRIM.tone(1))
                    .rect(x - 1, 0, 8, 6, Inks.TRIM)
                    .row(x - 1, 6, 8, Inks.TRIM.tone(1));
            tile.row(x, 41, 6, Inks.TRIM.tone(-2)).rect(x - 1, 42, 8, 3, Inks.TRIM.tone(1));
        }
        tile.rect(7, 0, 27, 45, Inks.PAINT.tone(-3));
        for (int x : new int[] {9, 21}) {
            tile.rect(x, 0, 11, 43, Inks.PAINT.tone(-1));
            Inks.panel(tile, x + 2, 4, 7, 10, Inks.PAINT.tone(-1));
            Inks.panel(tile, x + 2, 18, 7, 21, Inks.PAINT.tone(-1));
        }
        tile.rect(19, 16, 1, 3, Inks.BRASS).rect(21, 16, 1, 3, Inks.BRASS).rect(19, 57, 3, 6, Inks.TRIM.tone(2));
        tile.row(1, 63, 39, Inks.TRIM.tone(-3)).rect(0, 64, 41, 3, Inks.TRIM).row(0, 67, 41, Inks.TRIM.tone(1));
    }

    private static void garage(Tile tile) {
        tile.rect(1, 0, 39, 39, Inks.TRIM.tone(-1))
                .rect(0, 39, 41, 3, Inks.TRIM)
                .rect(3, 0, 35, 38, Inks.PAINT)
                .rect(3, 37, 35, 2, Inks.PAINT.tone(-3));
        for (int y = 0; y < 36; y += 6) {
            tile.row(3, y, 35, Inks.PAINT.tone(-1));
        }
        for (int x = 6; x < 34; x += 8) {
            tile.rect(x, 26, 5, 3, Inks.GLASS);
        }
        tile.row(19, 8, 3, Inks.WHITE);
    }

    private static void leaf(Tile tile, int x, int width, int height) {
        tile.rect(x, 0, width, height, Inks.PAINT)
                .row(x, height - 1, width, Inks.PAINT.tone(-3))
                .bar(x, 0, height, Inks.PAINT.tone(-2));
        for (int left : new int[] {x + 3, x + 9}) {
            Inks.panel(tile, left, 5, 4, 9, Inks.PAINT);
            Inks.panel(tile, left, 19, 4, 9, Inks.PAINT);
            Inks.panel(tile, left, 31, 4, 4, Inks.PAINT);
        }
        tile.rect(x + width - 2, 16, 1, 2, Inks.BRASS)
                .row(x + 6, 16, 4, Inks.BRASS.tone(-1))
                .row(x + 1, 1, width - 1, Inks.BRASS.tone(-2));
    }

    @Override
    public Tile drawReduced(int level) {
        int width = Math.max(2, widthTexels() >> level);
        int height = Math.max(2, heightPx() >> level);
        int jamb = level == 1 ? 1 + widthTexels() / 40 : 0;
        int leaf = (kind == BuildingType.Entrance.PORTAL ? 44 : LEAF_PX) >> level;
        Tile tile = new Tile(width, height).fill(kind == BuildingType.Entrance.FANLIGHT ? Inks.FRAME : Inks.TRIM);
        tile.rect(
                jamb,
                0,
                width - 2 * jamb,
                leaf,
                kind == BuildingType.Entrance.LOBBY ? Inks.GLASS : Inks.PAINT.tone(-1));
        return tile.rect(jamb + 1, leaf + 1, width - 2 * jamb - 2, Math.min(3, height - leaf - 2), Inks.GLASS);
    }
}
