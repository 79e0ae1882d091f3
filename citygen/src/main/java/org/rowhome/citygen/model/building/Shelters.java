package org.rowhome.citygen.model.building;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.stamp.Canvas;
import org.rowhome.citygen.art.stamp.Frieze;
import org.rowhome.citygen.art.stamp.Ironwork;
import org.rowhome.citygen.art.stamp.SignText;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Address;

/** What shelters a door or a window: awnings, marquees, porches and porticos. */
record Shelters(Frame frame, Fenestration openings, WallPlan wall, Outcrop outcrop) {
    private static final int VALANCE_PX = 4;
    private static final int ENTABLATURE_PX = 18;
    private static final List<Ramp> CLOTHS = List.of(Ramp.RED, Ramp.GREEN, Ramp.BLUE, Ramp.TEAL, Ramp.YELLOW);

    void awning() {
        int from = outcrop.fromTexels();
        int to = outcrop.toTexels();
        int out = outcrop.outTexels();
        int edge = outcrop.bottomPx() + VALANCE_PX;
        Optional<Dice> shop = wall.shops().stream()
                .filter(found -> found.covers(wall.index(), from))
                .findFirst()
                .map(found -> Shopfront.dice(wall, found));
        Dice dice = shop.orElse(wall.dice());
        Skin cloth = Skin.of(shop.map(Shopfront::joinery)
                .filter(CLOTHS::contains)
                .orElse(dice.on("cloth").pick(CLOTHS)));
        boolean striped = dice.on("striped").chance(0.6);
        Skin slope = cloth.with(new Canvas(striped, false));
        Tile tile = frame.mesh().tile(slope.drawing());
        frame.mesh()
                .stamp(
                        slope,
                        tile.width(),
                        tile.height(),
                        frame.toPlan(from, edge, out, to, edge, out, to, outcrop.topPx(), 0, from, outcrop.topPx(), 0));
        Relief.tiled(frame.moved(0, 0, out), cloth.with(new Canvas(striped, true)), from, to, outcrop.bottomPx(), edge);
        frame.face(cloth, from, edge - 2, 0, from, edge - 2, out, from, edge, out, from, outcrop.topPx(), 0);
        frame.face(cloth, to, edge - 2, out, to, edge - 2, 0, to, outcrop.topPx(), 0, to, edge, out);
    }

    /** It bears the building's name. */
    void marquee() {
        Skin metal = Skin.of(Ramp.IRON).toned(-1);
        frame.ledge(
                metal,
                outcrop.fromTexels(),
                outcrop.toTexels(),
                outcrop.bottomPx(),
                outcrop.topPx(),
                outcrop.outTexels());
        frame.top(
                wall.finishes().paint().toned(-1).onLayer(Relief.BANDS),
                outcrop.fromTexels() + 1,
                outcrop.toTexels() - 1,
                outcrop.topPx(),
                0,
                outcrop.outTexels() - 1);
        Address address = wall.building().address();
        String name = Objects.requireNonNullElse(wall.building().name(), address == null ? "" : address.number());
        if (frame.mesh().level() < 2) {
            SignText.fitting(name, outcrop.widthTexels() - 4, PixelFont.HEIGHT, true)
                    .ifPresent(text -> frame.moved(0, 0, outcrop.outTexels())
                            .stamp(
                                    Skin.of(Ramp.YELLOW).with(text).onLayer(Relief.BANDS),
                                    outcrop.centreTexels(),
                                    outcrop.bottomPx() + 2));
        }
    }

    void porch() {
        Door door = Objects.requireNonNull(wall.houseDoor());
        int floor = wall.elevation().floorPx();
        int deck = outcrop.outTexels() - 2;
        int out = outcrop.outTexels();
        double end = frame.length();
        int eave = outcrop.bottomPx() + 5;
        Skin white = Skin.of(Ramp.WHITE);
        frame.ledge(wall.skin(), 0, end, 0, floor - 2, deck - 1);
        frame.ledge(Skin.of(Ramp.GRANITE).with(Courses.BOARDS), 0, end, floor - 2, floor, deck);
        new Entrance(frame, openings, wall, door).steps(deck, floor);
        frame.face(
                Skin.of(Ramp.SLATE).with(Masonry.SHEETS),
                0,
                eave,
                out,
                end,
                eave,
                out,
                end,
                outcrop.topPx(),
                0,
                0,
                outcrop.topPx(),
                0);
        Skin beam = wall.finishes().cornice();
        frame.moved(0, 0, out).wall(beam, 0, end, outcrop.bottomPx(), eave);
        frame.face(beam, 0, outcrop.bottomPx(), 0, 0, outcrop.bottomPx(), out, 0, eave, out, 0, outcrop.topPx(), 0);
        frame.face(
                beam,
                end,
                outcrop.bottomPx(),
                out,
                end,
                outcrop.bottomPx(),
                0,
                end,
                outcrop.topPx(),
                0,
                end,
                eave,
                out);
        if (frame.mesh().level() < 2) {
            int left = door.centreTexels() - Door.STOOP_WIDTH_TEXELS / 2;
            int right = left + Door.STOOP_WIDTH_TEXELS;
            for (int u : new int[] {0, wall.length() - 3, left > wall.length() - right ? left - 3 : right}) {
                frame.box(white, u, u + 3, floor, outcrop.bottomPx(), deck - 3, deck);
            }
            Skin rail = white.with(new Ironwork(Ironwork.Kind.PORCH, 48, 0)).onLayer(Relief.BANDS);
            Relief.band(frame.moved(0, 0, deck - 1), rail, 3, left, floor);
            Relief.band(frame.moved(0, 0, deck - 1), rail, right, end - 3, floor);
        }
    }

    void portico() {
        int from = outcrop.fromTexels();
        int to = outcrop.toTexels();
        int out = outcrop.outTexels();
        int centre = outcrop.centreTexels();
        int beam = outcrop.bottomPx();
        int eave = beam + ENTABLATURE_PX;
        int apex = outcrop.topPx();
        Skin stone = wall.finishes().trim();
        Post.columns(wall, outcrop).forEach(along -> column(along, stone));
        frame.ledge(stone, from, to, beam, eave, out);
        Frame face = frame.moved(0, 0, out);
        Relief.tiled(
                face,
                stone.with(new Frieze(BuildingType.Cornice.DENTIL)).onLayer(Relief.BANDS),
                from,
                to,
                eave - 5,
                eave);
        SignText.fitting(
                        Objects.requireNonNullElse(wall.building().name(), ""),
                        to - from - 12,
                        2 * PixelFont.HEIGHT,
                        false)
                .ifPresent(name -> face.stamp(stone.with(name).toned(-4).onLayer(Relief.GROWTH), centre, beam + 1));
        face.face(stone.toned(1), from, eave, 0, to, eave, 0, centre, apex, 0);
        face.face(
                stone.toned(-1).onLayer(Relief.BANDS),
                from + 14,
                eave + 2,
                0,
                to - 14,
                eave + 2,
                0,
                centre,
                apex - 4,
                0);
        Skin lead = Skin.of(Ramp.SLATE);
        frame.face(lead, from, eave, 0, from, eave, out, centre, apex, out, centre, apex, 0);
        frame.face(lead, to, eave, out, to, eave, 0, centre, apex, 0, centre, apex, out);
    }

    /** Eight-sided, so that the light turns round it. */
    private void column(int u, Skin stone) {
        int out = outcrop.outTexels();
        int foot = wall.elevation().floorPx() + 5;
        int head = outcrop.bottomPx() - 5;
        int half = Post.COLUMN_RADIUS_TEXELS;
        frame.box(stone, u - half, u + half, 0, foot, Math.max(0, out - 2 * half), out);
        frame.box(stone, u - half, u + half, head, outcrop.bottomPx(), Math.max(0, out - 2 * half), out);
        int[] round = {-6, -2, -6, 2, -2, 6, 2, 6, 6, 2, 6, -2, 2, -6, -2, -6, -6, -2};
        Frame axis = frame.moved(u, 0, out - half);
        for (int i = 0; i < 16; i += 2) {
            axis.face(
                    stone.toned(1),
                    round[i],
                    foot,
                    round[i + 1],
                    round[i + 2],
                    foot,
                    round[i + 3],
                    round[i + 2],
                    head,
                    round[i + 3],
                    round[i],
                    head,
                    round[i + 1]);
        }
    }
}
