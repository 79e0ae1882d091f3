package org.rowhome.citygen.art.stamp;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;

/**
 * A window with its sill, head and shutters. The size is the opening's, which starts {@link #BELOW_PX} above the
 * tile's lower edge.
 */
public record WindowStamp(
        BuildingType.Window kind, BuildingType.Head head, int width, int height, boolean shutters, Dressing dressing)
        implements Drawing {
    public static final int BELOW_PX = 4;
    /** The most that a head rises above the opening. */
    public static final int ABOVE_PX = 7;

    public WindowStamp(BuildingType.Window kind, BuildingType.Head head, int width, int height) {
        this(kind, head, width, height, false, Dressing.BARE);
    }

    public WindowStamp dressed(Dressing other) {
        return new WindowStamp(kind, head, width, height, shutters, other);
    }

    /** Of the whole stamp. */
    public int widthTexels() {
        return width + 2 * margin();
    }

    private int margin() {
        return shutters
                ? (width - 1) / 2
                : head == BuildingType.Head.NONE ? 1 : head == BuildingType.Head.LINTEL ? 2 : 3;
    }

    @Override
    public Tile draw() {
        int x = margin();
        Tile tile = new Tile(widthTexels(), BELOW_PX + height + ABOVE_PX);
        new Glazing(tile, x, BELOW_PX, width, height).draw(kind, dressing);
        head(tile, x, BELOW_PX + height);
        tile.row(x, 1, width, Inks.WALL.tone(-2))
                .row(x - 1, 2, width + 2, Inks.TRIM.tone(-1))
                .row(x - 1, 3, width + 2, Inks.TRIM.tone(1));
        tile.row(x, 0, 2, Inks.WALL.tone(-1)).row(x + width - 2, 0, 2, Inks.WALL.tone(-1));
        if (shutters) {
            shutter(tile, 0);
            shutter(tile, x + width);
        }
        return tile;
    }

    private int rise() {
        return head == BuildingType.Head.POINTED
                ? width
                : head != BuildingType.Head.ARCH ? 0 : width < 20 || height > 2 * width ? width / 2 : 4;
    }

    private void head(Tile tile, int x, int top) {
        Ink stone = Inks.TRIM;
        switch (head) {
            case NONE -> tile.row(x, top, width, Inks.WALL.tone(-2));
            case LINTEL -> tile.rect(x - 2, top, width + 4, 4, stone).row(x - 2, top, width + 4, stone.tone(-1));
            case KEYSTONE -> {
                for (int row = 0; row < 4; row++) {
                    tile.row(x - (row + 1) / 2, top + row, width + (row + 1) / 2 * 2, stone.tone(row == 0 ? -1 : 0));
                }
                int key = x + width / 2;
                tile.rect(key - 1, top, 3, 6, stone.tone(1))
                        .bar(key - 2, top, 4, stone.tone(-2))
                        .bar(key + 2, top, 4, stone.tone(-2));
            }
            case HOOD -> {
                tile.rect(x - 1, top, width + 2, 3, stone.tone(-1)).row(x - 2, top + 3, width + 4, stone.tone(-3));
                tile.row(x - 3, top + 4, width + 6, stone)
                        .row(x - 3, top + 5, width + 6, stone.tone(1))
                        .row(x + width / 2 - 2, top + 6, 5, stone.tone(1));
                tile.rect(x - 2, top - 3, 2, 6, stone).rect(x + width, top - 3, 2, 6, stone);
            }
            case ARCH, POINTED -> {
                new Arch(width, rise())
                        .cut(
                                tile,
                                x,
                                top,
                                2,
                                stone,
                                kind == BuildingType.Window.STAINED ? stone.tone(-2) : Inks.FRAME.tone(-2));
                tile.rect(x + width / 2 - 1, top, 3, head == BuildingType.Head.ARCH ? 4 : 0, stone.tone(1));
            }
            case SURROUND -> {
                tile.rect(x - 3, BELOW_PX, 3, height, stone)
                        .rect(x + width, BELOW_PX, 3, height, stone)
                        .rect(x - 3, top, width + 6, 4, stone);
                tile.bar(x - 1, BELOW_PX, height, stone.tone(-2))
                        .bar(x + width, BELOW_PX, height, stone.tone(-2))
                        .row(x - 3, top + 4, width + 6, stone.tone(1));
            }
        }
    }

    private void shutter(Tile tile, int x) {
        int across = margin();
        int up = height - rise();
        Ink paint = Inks.PAINT.tone(-1);
        tile.rect(x, BELOW_PX, across, up, paint)
                .row(x, BELOW_PX - 1, across - 1, Inks.WALL.tone(-2))
                .row(x, BELOW_PX + up - 1, across, paint.tone(1));
        for (int y = 2; y < up - 2; y += 2) {
            tile.row(x + 1, BELOW_PX + y, Math.abs(y - up / 2) > 1 ? across - 2 : 0, paint.tone(-2));
        }
    }

    @Override
    public Tile drawReduced(int level) {
        int across = Math.max(1, (width + (1 << level) / 3) >> level);
        int up = Math.max(1, height >> level);
        int x = shutters && level < 3 ? margin() >> level : level == 1 && head != BuildingType.Head.NONE ? 1 : 0;
        int y = BELOW_PX >> level;
        int lintel = head == BuildingType.Head.NONE ? 0 : 4 >> level;
        Tile tile = new Tile(across + 2 * x, y + up + lintel);
        Ink glass = kind == BuildingType.Window.STAINED ? Inks.indoors(Ramp.BLUE, -2) : Inks.GLASS;
        tile.rect(x, y, across, up, glass).rect(x, y + (up + 1) / 2, across, up / 2, glass.tone(1));
        if (dressing == Dressing.BLIND || dressing == Dressing.LOW_BLIND) {
            tile.rect(x, y + up - up / 3, across, up / 3, Inks.indoors(Ramp.STUCCO, -1));
        }
        tile.rect(x, y + up, across, lintel, Inks.TRIM);
        if (level == 1) {
            tile.row(x, y - 1, across, Inks.TRIM.tone(1)).row(x, 0, across, Inks.WALL.tone(-1));
            tile.bar(x, y, up, Inks.FRAME.tone(-1))
                    .bar(x + across - 1, y, up, Inks.FRAME.tone(-1))
                    .row(x, y + up / 2, across, Inks.FRAME.tone(-1));
            if (head == BuildingType.Head.SURROUND) {
                tile.bar(x - 1, y, up + lintel, Inks.TRIM).bar(x + across, y, up + lintel, Inks.TRIM);
            }
            if (across > 8) {
                tile.bar(x + across / 2, y, up, Inks.FRAME.tone(-1));
            }
            if (rise() > 0) {
                new Arch(across, rise() / 2).cut(tile, x, y + up, 1, Inks.TRIM, glass);
            }
        }
        if (shutters) {
            tile.rect(0, y, x, up, Inks.PAINT.tone(-2)).rect(x + across, y, x, up, Inks.PAINT.tone(-2));
        }
        return tile;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof WindowStamp that
                && kind == that.kind
                && head == that.head
                && width == that.width
                && height == that.height
                && shutters == that.shutters
                && dressing == that.dressing;
    }

    @Override
    public int hashCode() {
        return ((((width * 127 + height) * 13 + kind.ordinal()) * 7 + head.ordinal()) * 11 + dressing.ordinal()) * 2
                + (shutters ? 1 : 0);
    }
}
