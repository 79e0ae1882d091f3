package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.Tiles;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Style;

/** Colours tiles and packs them into shared textures, each once. Places depend on the order of the calls. */
public final class Sheets {
    private static final int SHEET_TEXELS = 1024;
    private static final int CARD_SHEET_TEXELS = 512;
    private static final int SHELF_STEP = 8;
    private static final int PALETTE_SIDE = 16;
    /** A pattern with odd bricks is laid out this wide at least, so that they do not repeat too soon. */
    private static final int MIN_VARIED_TEXELS = 128;

    /** Where a tile is. Along an axis on which the sheet repeats, its size is {@link #ENDLESS}. */
    record Slot(Sheet sheet, int x, int y, int width, int height) {
        static final int ENDLESS = 0;
    }

    private enum Layout {
        PATTERN,
        SINGLE,
        CARD,
        UPRIGHT_STRIP,
        LEVEL_STRIP
    }

    private record Art(int paintMask, Long2ObjectOpenHashMap<Slot> slots) {}

    private final List<Integer> colours;
    private final List<Sheet> all = new ArrayList<>();
    private final Map<Drawing, Art> arts = new HashMap<>();
    private final Map<Integer, Sheet> open = new HashMap<>();
    private final Sheet palette;

    public Sheets(Style style) {
        int[] rgb = Swatch.palette(style);
        colours = IntStream.of(rgb).boxed().toList();
        palette = add(Sheet.Use.COLOURS, PALETTE_SIDE, PALETTE_SIDE, false);
        palette.paint(canvas ->
                IntStream.range(0, rgb.length).forEach(i -> canvas.set(i % PALETTE_SIDE, i / PALETTE_SIDE, i)));
    }

    public List<Sheet> all() {
        return all;
    }

    Slot pattern(Skin skin) {
        return slot(skin, null, 0, Layout.PATTERN, 0);
    }

    Slot single(Face face, int level) {
        return slot(face.skin(), face.tile(), level, Layout.SINGLE, 0);
    }

    Slot card(Face face, int level) {
        return slot(face.skin(), face.tile(), level, Layout.CARD, 0);
    }

    /** A strip that is not upright lies on its side in the sheet, so that both kinds share sheets. */
    Slot strip(Face face, int level, boolean upright, int period) {
        return slot(face.skin(), face.tile(), level, upright ? Layout.UPRIGHT_STRIP : Layout.LEVEL_STRIP, period);
    }

    private Slot slot(Skin skin, @Nullable Tile meshed, int level, Layout layout, int period) {
        Art art = arts.get(skin.drawing());
        if (art == null) {
            art = new Art(new Swatch(Tiles.of(skin.drawing(), 0)).paintMask(), new Long2ObjectOpenHashMap<>(2));
            arts.put(skin.drawing(), art);
        }
        long key = (long) (skin.paint() & art.paintMask()) << 32
                | (long) period << 12
                | level << 8
                | (skin.tone() & 31) << 3
                | layout.ordinal();
        Slot slot = art.slots().get(key);
        if (slot == null) {
            Swatch swatch = new Swatch(Tiles.of(skin.drawing(), 0));
            slot = meshed == null
                    ? paintPattern(swatch, skin)
                    : paintStamp(swatch.fittedTo(meshed, level), skin, layout, period);
            art.slots().put(key, slot);
        }
        return slot;
    }

    private Slot paintPattern(Swatch swatch, Skin skin) {
        int width = swatch.width();
        int height = swatch.height();
        if (width * height == 1) {
            int colour = swatch.colours(skin, 0)[0] & 0xFF;
            return new Slot(palette, colour % PALETTE_SIDE, colour / PALETTE_SIDE, 1, 1);
        }
        int columns = swatch.isVaried() ? (MIN_VARIED_TEXELS + width - 1) / width : 1;
        int rows = swatch.isVaried() ? (MIN_VARIED_TEXELS + height - 1) / height : 1;
        Sheet sheet = add(Sheet.Use.PATTERN, columns * width, rows * height, swatch.hasGaps());
        sheet.paint(canvas -> {
            for (int repeat = 0; repeat < columns * rows; repeat++) {
                byte[] texels = swatch.colours(skin, repeat);
                for (int i = 0; i < texels.length; i++) {
                    canvas.set(repeat % columns * width + i % width, repeat / columns * height + i / width, texels[i]);
                }
            }
        });
        sheet.finish();
        return new Slot(sheet, 0, 0, Slot.ENDLESS, Slot.ENDLESS);
    }

    private Slot paintStamp(Swatch swatch, Skin skin, Layout layout, int period) {
        boolean onItsSide = layout == Layout.LEVEL_STRIP;
        int across = onItsSide ? swatch.height() : swatch.width();
        int up = onItsSide ? swatch.width() : swatch.height();
        Slot slot = reserve(layout, across, up, period);
        slot.sheet().paint(canvas -> {
            byte[] texels = swatch.colours(skin, 0);
            for (int y = 0; y < (period > 0 ? Math.min(up, period) : up); y++) {
                for (int x = 0; x < across; x++) {
                    canvas.set(slot.x() + x, slot.y() + y, texels[onItsSide ? x * up + y : y * across + x]);
                }
            }
        });
        return slot;
    }

    /** Leaves a clear texel between neighbours. */
    private Slot reserve(Layout layout, int across, int up, int period) {
        Sheet.Use use = period > 0 ? Sheet.Use.STRIPS : layout == Layout.CARD ? Sheet.Use.CARDS : Sheet.Use.STAMPS;
        int shelf = period > 0 ? period : (up / SHELF_STEP + 1) * SHELF_STEP;
        int family = period * Sheet.Use.values().length + use.ordinal();
        Sheet sheet = open.get(family);
        int[] place = sheet == null ? null : sheet.reserve(across + 1, shelf);
        if (sheet == null || place == null) {
            if (sheet != null) {
                sheet.finish();
            }
            int side = use == Sheet.Use.CARDS ? CARD_SHEET_TEXELS : SHEET_TEXELS;
            sheet = add(use, Math.max(side, across + 1), period > 0 ? period : Math.max(side, shelf), true);
            open.put(family, sheet);
            place = Objects.requireNonNull(sheet.reserve(across + 1, shelf));
        }
        return new Slot(sheet, place[0], place[1], across, period > 0 ? Slot.ENDLESS : up);
    }

    private Sheet add(Sheet.Use use, int width, int height, boolean gaps) {
        Sheet sheet = new Sheet(all.size(), use, width, height, gaps, colours);
        all.add(sheet);
        return sheet;
    }
}
