package org.rowhome.citygen.art.stamp;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.ShopKind;

/** A display window over its panelled riser, or a glazed door. The joinery takes the paint. */
public record ShopWindow(ShopKind kind, int width, int height, boolean door, int variant) implements Drawing {
    private static final int RISER_PX = 8;
    private static final List<Ramp> GOODS =
            List.of(Ramp.RED, Ramp.YELLOW, Ramp.GREEN, Ramp.TEAL, Ramp.WHITE, Ramp.PLUM, Ramp.BLUE, Ramp.WOOD);

    @Override
    public Tile draw() {
        Tile tile = new Tile(width, height).fill(Inks.PAINT.tone(-1));
        int head = Math.min(height - 1, 39);
        Tile pane = new Tile(width - 2, height - RISER_PX - 1);
        new Glazing(pane, 0, 0, pane.width(), pane.height()).glass();
        if (!door) {
            room(pane, head - RISER_PX);
            wares(pane);
        }
        Sketch.paste(tile, 1, RISER_PX, pane).row(0, head, width, Inks.PAINT);
        for (int x = width / Math.max(1, width / 7); x < width - 4; x += width / Math.max(1, width / 7)) {
            tile.bar(x, head, height, Inks.PAINT.tone(-1));
        }
        if (door) {
            Inks.border(tile, 1, 0, width - 2, head, Inks.PAINT.tone(-3));
            Inks.border(tile, 2, 0, width - 4, head - 1, Inks.PAINT);
            tile.rect(3, 0, width - 6, 11, Inks.PAINT)
                    .rect(3, 1, width - 6, 2, Inks.BRASS.tone(-2))
                    .bar(width - 5, 14, 6, Inks.BRASS);
            return tile.rect(width / 2 - 3, 25, 6, 4, Inks.WHITE).row(width / 2 - 2, 26, 4, Ink.of(Ramp.RED));
        }
        Inks.panel(tile, 3, 2, width - 6, 4, Inks.PAINT.tone(-1));
        return tile.row(0, RISER_PX - 1, width, Inks.PAINT.tone(1));
    }

    /** A shop is lit by day too, so its back wall shows warm through the glass. */
    private void room(Tile pane, int height) {
        Ink wall = Inks.indoors(variant == 0 ? Ramp.WOOD : Ramp.STONE, variant == 0 ? 0 : -1);
        pane.rect(0, 0, pane.width(), height, wall)
                .rect(0, 0, pane.width(), 9, wall.tone(-1))
                .rect(0, height - 3, pane.width(), 3, wall.tone(-2));
        for (int y = 10; y < height - 3; y++) {
            pane.row(pane.width() / 2 + y - 18, y, 3, wall.tone(1)).dot(pane.width() / 2 + y - 13, y, wall.tone(1));
        }
    }

    /** Wares are no part of the glass, so that by night they stand against the lit shop. */
    private void wares(Tile pane) {
        Dice dice = Dice.of(kind.ordinal(), variant);
        int step = switch (kind) {
            case GROCERY, GENERAL, BAR -> 4;
            default -> 14;
        };
        int count = Math.max(1, (pane.width() - 2) / step);
        for (int i = 0; i < count; i++) {
            int x = (pane.width() - count * step) / 2 + i * step;
            Ink colour = Ink.of(dice.on(i).pick(GOODS));
            switch (kind) {
                case GROCERY, GENERAL, BAR -> shelves(pane, x, dice.on(i));
                case CAFE, RESTAURANT -> table(pane, x + 7, kind == ShopKind.CAFE ? Ink.of(Ramp.WOOD) : Inks.WHITE);
                case BOUTIQUE, THRIFT -> {
                    pane.bar(x + 7, 0, 20, Inks.WHITE.tone(-1))
                            .rect(x + 6, 20, 3, 3, Inks.WHITE)
                            .rect(x + 4, 15, 7, 4, colour)
                            .rect(x + 5, 11, 5, 4, colour);
                    pane.rect(x + 4, 4, 7, 7, i % 2 == 0 ? colour : Ink.of(Ramp.BLUE))
                            .row(x + 5, 11, 5, colour.tone(-2))
                            .row(x + 5, 0, 5, Inks.WHITE.tone(-1));
                }
                case BARBER, SALON -> {
                    pane.rect(x + 3, 14, 8, 10, Inks.indoors(Ramp.SILVER, -1))
                            .rect(x + 3, 4, 8, 3, Ink.of(Ramp.RED))
                            .rect(x + 3, 7, 3, 6, Ink.of(Ramp.RED).tone(-1));
                    pane.rect(x + 6, 0, 2, 4, Inks.WHITE).row(x + 4, 0, 6, Inks.WHITE);
                }
            }
        }
    }

    private void shelves(Tile pane, int x, Dice dice) {
        for (int shelf = 0; shelf < 3; shelf++) {
            int y = shelf * 8;
            Ink colour = Ink.of(dice.on(shelf).pick(kind == ShopKind.GENERAL ? GOODS : GOODS.subList(0, 3)));
            pane.row(x, y, 4, Ink.of(Ramp.WOOD).tone(-1));
            if (kind == ShopKind.BAR) {
                pane.rect(x + 1, y + 1, 2, shelf == 0 ? 0 : 3, colour.tone(-1))
                        .rect(x + 1, y + 4, 1, shelf == 0 ? 0 : 2, colour);
            } else {
                int up = dice.on(shelf + 3).between(2, 4);
                pane.rect(x, y + 1, 3, up, colour.tone(-1)).row(x, y + up, 3, colour.tone(1));
            }
        }
    }

    private static void table(Tile pane, int x, Ink cloth) {
        pane.rect(x - 4, 6, 9, 2, cloth)
                .bar(x, 0, 6, cloth.tone(-2))
                .rect(x - 2, 8, 2, 2, Inks.WHITE)
                .rect(x + 2, 8, 1, 3, Ink.of(Ramp.RED));
        pane.bar(x, 22, 20, Inks.IRON)
                .row(x - 1, 21, 3, Inks.BRASS.tone(-1))
                .row(x - 2, 20, 5, Inks.BRASS)
                .row(x - 1, 19, 3, Inks.WHITE.tone(2));
    }

    @Override
    public Tile drawReduced(int level) {
        int across = Math.max(1, width >> level);
        int up = Math.max(1, height >> level);
        int riser = RISER_PX >> level;
        Tile tile = new Tile(across, up)
                .fill(Inks.PAINT.tone(-1))
                .rect(1, riser, across - 1, up - riser, Inks.GLASS.tone(1));
        tile.rect(1, riser, door ? 0 : across - 1, 28 >> level, Inks.indoors(Ramp.WOOD, -1));
        for (int x = 2; level == 1 && !door && x < across - 2; x += 4) {
            Dice dice = Dice.of(kind.ordinal(), variant).on(x);
            tile.rect(x, riser + 1, 2, dice.on("height").between(2, 6), Ink.of(dice.pick(GOODS)));
        }
        return tile;
    }
}
