package org.rowhome.citygen.model.building;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.stamp.GlassBay;
import org.rowhome.citygen.art.stamp.ShopWindow;
import org.rowhome.citygen.art.stamp.SignText;
import org.rowhome.citygen.art.stamp.TradeSign;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.ShopKind;

/** A shop's painted joinery, windows and door, under its name. {@code whole} is false for the part that turns a corner. */
record Shopfront(Frame frame, WallPlan wall, Shop shop, boolean whole) {
    private static final int PILASTER_TEXELS = 5;
    private static final int DOOR_TEXELS = 18;
    private static final int FASCIA_OUT_TEXELS = 2;
    private static final List<Ramp> JOINERY = List.of(
            Ramp.GREEN,
            Ramp.GREEN,
            Ramp.RED,
            Ramp.RED,
            Ramp.BLUE,
            Ramp.IRON,
            Ramp.IRON,
            Ramp.TEAL,
            Ramp.PLUM,
            Ramp.WOOD,
            Ramp.WHITE,
            Ramp.YELLOW);

    /** A return takes the dice of the shop that it belongs to. */
    private Dice dice() {
        List<Shop> shops = wall.building().shops();
        Shop own = whole
                ? shop
                : shops.stream()
                        .filter(other ->
                                other.wall() == shop.wall() && (shop.fromTexels() == 0 || other.fromTexels() == 0))
                        .max(Comparator.comparingInt(Shop::fromTexels))
                        .orElse(shop);
        return dice(wall, own);
    }

    static Dice dice(WallPlan wall, Shop shop) {
        return wall.finishes().dice().on("shop").on(shop.wall()).on(shop.fromTexels());
    }

    static Ramp joinery(Dice shop) {
        return shop.on("joinery").pick(JOINERY);
    }

    void build() {
        int level = frame.mesh().level();
        Dice dice = dice();
        Ramp colour = joinery(dice);
        Skin paint = Skin.of(colour);
        int from = shop.fromTexels() + (shop.fromTexels() == 0 ? 0 : 1);
        int to = shop.toTexels();
        int fascia = wall.fasciaPx();
        int top = Math.min(fascia + WallPlan.FASCIA_PX, wall.elevation().eavePx() - 2);
        if (level > 2) {
            frame.wall(paint.toned(-1).onLayer(Relief.DRESSING), from, to, 0, top);
            Relief.tiled(
                    frame,
                    paint.with(new GlassBay(BuildingType.Window.RIBBON, 32, 56, 0))
                            .onLayer(Relief.FITTINGS),
                    from,
                    to,
                    0,
                    fascia);
            return;
        }
        Skin pilaster =
                paint.with(new Stripes(PILASTER_TEXELS, 1, Ink.BASE.tone(-1))).onLayer(Relief.OPENINGS);
        int left = wall.startsInNotch() ? WallPlan.NOTCH_TEXELS : from;
        double right = wall.endsInNotch() ? frame.length() - WallPlan.NOTCH_TEXELS : to;
        Relief.tiled(frame, pilaster, left, right, 0, fascia);
        boolean doored = whole && !wall.endsInNotch();
        displays(
                paint,
                left + PILASTER_TEXELS,
                doored ? shop.doorTexels() - DOOR_TEXELS / 2 - 1 : (int) right - PILASTER_TEXELS,
                dice);
        if (wall.endsInNotch()) {
            diagonalDoor(paint);
        } else if (whole) {
            frame.stamp(
                    paint.with(new ShopWindow(ShopKind.GENERAL, DOOR_TEXELS, fascia, true, 0))
                            .onLayer(Relief.DRESSING),
                    shop.doorTexels(),
                    0);
        }
        boolean pale = colour == Ramp.WHITE || colour == Ramp.YELLOW;
        frame.ledge(paint.toned(pale ? 0 : -2), from, to, fascia, top, FASCIA_OUT_TEXELS);
        if (level < 2) {
            frame.ledge(paint, from, to, top, top + 2, FASCIA_OUT_TEXELS + 1);
            Ramp letters = pale ? Ramp.IRON : dice.on("letters").pick(List.of(Ramp.WHITE, Ramp.YELLOW));
            signs(
                    paint.slot(1, letters.ordinal()).toned(pale ? -3 : 0).onLayer(Relief.BANDS),
                    fascia,
                    top,
                    !pale,
                    dice);
        }
    }

    /** Across the corner, behind the iron post that carries the storeys above. */
    private void diagonalDoor(Skin paint) {
        int notch = WallPlan.NOTCH_TEXELS;
        double end = frame.length();
        Frame across = Relief.turned(frame.moved(end - notch, 0, 0), notch, -notch);
        across.wall(paint.toned(-1), 0, across.length(), 0, wall.fasciaPx());
        across.stamp(
                paint.with(new ShopWindow(ShopKind.GENERAL, DOOR_TEXELS, wall.fasciaPx(), true, 0))
                        .onLayer(Relief.DRESSING),
                (int) Math.round(across.length() / 2),
                0);
        frame.face(Skin.of(Ramp.WHITE).toned(-1), end - notch, 1, 0, end, 1, 0, end, 1, -notch);
        frame.box(paint, end - 1, end, 0, wall.fasciaPx(), -1, 0);
    }

    private void displays(Skin paint, int from, int to, Dice dice) {
        int count = Math.max(1, (to - from + 20) / 48);
        int width = (to - from) / count / 4 * 4;
        for (int i = 0; i < count && width >= 12; i++) {
            var window = new ShopWindow(
                    shop.kind(), width, wall.fasciaPx(), false, dice.on(i).below(2));
            frame.stamp(paint.with(window).onLayer(Relief.DRESSING), from + (2 * i + 1) * (to - from) / (2 * count), 0);
        }
    }

    private void signs(Skin letters, int fascia, int top, boolean lit, Dice dice) {
        Frame board = frame.moved(0, 0, FASCIA_OUT_TEXELS);
        int centre = (shop.fromTexels() + shop.toTexels()) / 2;
        List<String> trades = wall.finishes().style().signs().trades().getOrDefault(shop.kind(), List.of());
        String text = shop.name() != null
                ? shop.name()
                : trades.isEmpty() ? "" : dice.on("trade").pick(trades);
        Optional<SignText> name = whole
                ? SignText.fitting(text, shop.toTexels() - shop.fromTexels() - 8, top - fascia - 2, lit)
                : Optional.empty();
        Skin picture = letters.toned(-letters.tone()).with(new TradeSign(shop.kind()));
        if (name.isPresent()) {
            board.stamp(
                    letters.with(name.get()), centre, (fascia + top - name.get().heightPx()) / 2);
        } else if (top - fascia >= TradeSign.SIZE) {
            board.stamp(picture, centre, fascia);
        }
        if (whole && wall.crownPx() > top + 24 && dice.on("hanging").chance(0.5)) {
            int u = shop.toTexels() - 2;
            Relief.fin(frame.moved(0, 0, 2), picture.onLayer(0), picture.drawing(), u, top + 5, 1, 1);
            frame.ledge(
                    Skin.of(Ramp.IRON),
                    u - 0.5,
                    u + 0.5,
                    top + 5 + TradeSign.SIZE,
                    top + 6 + TradeSign.SIZE,
                    TradeSign.SIZE + 3);
        }
    }
}
