package org.rowhome.citygen.model.building;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.art.pattern.Stripes;
import org.rowhome.citygen.art.stamp.DoorStamp;
import org.rowhome.citygen.art.stamp.Fitting;
import org.rowhome.citygen.art.stamp.Ironwork;
import org.rowhome.citygen.art.stamp.SignText;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Address;

/** A street door, with its steps, railings, number and lantern, and the way into the cellar. */
record Entrance(Frame frame, Fenestration openings, WallPlan wall, Door door) {
    private static final Pattern BETWEEN_NUMBERS = Pattern.compile("[-;,]");
    private static final int STEP_PX = 3;
    private static final int CELLAR_OUT_TEXELS = 13;

    void build() {
        int level = frame.mesh().level();
        DoorStamp stamp = wall.doorStamp();
        int floor = wall.elevation().floorPx();
        frame.stamp(wall.skin().with(stamp).onLayer(Relief.FITTINGS), door.centreTexels(), floor);
        if (level < 3 && floor > 0 && !door.porch()) {
            steps(0, floor);
        }
        if (level < 2) {
            cellar();
        }
        if (level == 0) {
            number(stamp, floor);
            lanterns(stamp, floor);
        }
    }

    /** From {@code backTexels} out from the wall to the stoop's end. The top one is a landing. */
    void steps(int backTexels, int floorPx) {
        int level = frame.mesh().level();
        int count = level > 1 ? 1 : Math.max(1, (floorPx / STEP_PX) >> level);
        int depth = door.stoopTexels() - backTexels;
        int landing = count == 1 ? depth : Math.max(depth / count, backTexels > 0 ? 0 : depth * 3 / 8);
        int half = wall.doorStamp().widthTexels() / 2;
        Integer shared = door.sharedAtTexels();
        boolean openLeft = shared != null && shared < door.centreTexels();
        boolean openRight = shared != null && !openLeft;
        int left = openLeft ? door.stepsFromTexels() : Math.min(door.stepsFromTexels(), door.centreTexels() - half);
        int right = openRight ? door.stepsToTexels() : Math.max(door.stepsToTexels(), door.centreTexels() + half);
        Skin stone = wall.finishes().trimRamp() == Ramp.STONE.ordinal()
                ? Skin.of(Ramp.WHITE)
                : wall.finishes().trim();
        Frame foot = frame.moved(0, 0, backTexels);
        for (int step = 0, inner = 0; step < count; step++) {
            int outer = landing + (count == 1 ? 0 : step * (depth - landing) / (count - 1));
            int top = floorPx - step * floorPx / count;
            int below = floorPx - (step + 1) * floorPx / count;
            foot.top(stone, left, right, top, inner, outer);
            foot.moved(0, 0, outer).wall(stone.toned(-1), left, right, below, top);
            foot.ends(stone.toned(-1), left, right, below, top, outer);
            inner = outer;
        }
        if (level == 0 && count > 1 && wall.has(Feature.RAILINGS)) {
            Skin railing = wall.skin()
                    .with(new Ironwork(Ironwork.Kind.STOOP, depth - 1, floorPx - STEP_PX))
                    .onLayer(Relief.BANDS);
            if (!openLeft) {
                Relief.fin(foot, railing, left + 1, STEP_PX);
            }
            if (!openRight) {
                Relief.fin(foot, railing, right - 1, STEP_PX);
            }
        }
    }

    private void cellar() {
        boolean hatch = wall.has(Feature.CELLAR_DOOR) && door.clearTexels() > CELLAR_OUT_TEXELS + 12;
        int floor = wall.elevation().floorPx();
        for (int bay = 0; bay < wall.bays().count() && !door.porch(); bay++) {
            int u = wall.bays().centre(bay);
            if (Math.abs(u - door.centreTexels()) < Door.STOOP_WIDTH_TEXELS
                    || !openings.isFree(u - 10, u + 10, 0, 10)) {
                continue;
            }
            if (hatch) {
                hatch(u);
                hatch = false;
            } else if (floor >= 9) {
                frame.stamp(wall.skin().with(Fitting.CELLAR_WINDOW).onLayer(Relief.OPENINGS), u, floor - 7);
            }
        }
    }

    /** Low enough to walk over. */
    private void hatch(int u) {
        Skin steel = wall.dice().on("hatch").chance(0.5)
                ? wall.finishes().paint().toned(-2)
                : Skin.of(Ramp.SLATE).toned(-1);
        int out = CELLAR_OUT_TEXELS;
        frame.mesh()
                .stamp(
                        steel.with(new Stripes(9, 1, Ink.BASE.tone(-2))),
                        9 >> frame.mesh().level(),
                        1,
                        frame.toPlan(u - 9, 1, out, u + 9, 1, out, u + 9, 4, 0, u - 9, 4, 0));
        Skin kerb = Skin.of(Ramp.CONCRETE);
        frame.face(kerb, u - 9, 0, 0, u - 9, 0, out, u - 9, 1, out, u - 9, 4, 0);
        frame.face(kerb, u + 9, 0, out, u + 9, 0, 0, u + 9, 4, 0, u + 9, 1, out);
        frame.moved(0, 0, out).wall(steel.toned(-1), u - 9, u + 9, 0, 1);
    }

    /** Gilded on the transom, or else over the door's head. */
    private void number(DoorStamp stamp, int floor) {
        if (nameplate(floor + stamp.heightPx() + 1)) {
            return;
        }
        Address address = wall.building().address();
        int h = stamp.hasTransom() ? floor + DoorStamp.TRANSOM_PX + 1 : floor + stamp.heightPx() + 1;
        if (address != null && (stamp.hasTransom() || h < wall.elevation().floorOf(1))) {
            Skin gilt = wall.skin()
                    .slot(1, (stamp.hasTransom() ? Ramp.YELLOW : Ramp.WHITE).ordinal())
                    .onLayer(Relief.FITTINGS + 1);
            SignText.fitting(BETWEEN_NUMBERS.split(address.number(), 2)[0], 15, PixelFont.HEIGHT, false)
                    .ifPresent(number -> frame.stamp(gilt.with(number), door.centreTexels(), h));
        }
    }

    /** False if the building has no name, bears it elsewhere, or has no room for it. */
    private boolean nameplate(int h) {
        int ceiling = wall.storeys() > 1 ? wall.elevation().floorOf(1) + 8 : wall.crownPx();
        if (wall.building().name() == null
                || h + 9 > ceiling
                || openings.outcrops().stream()
                        .anyMatch(over -> over.kind() == Outcrop.Kind.PORTICO
                                || (over.bottomPx() < h + 9
                                        && over.fromTexels() < door.centreTexels()
                                        && door.centreTexels() < over.toTexels()))) {
            return false;
        }
        int u = door.centreTexels();
        int room = Math.min(96, 2 * Math.min(u, wall.length() - u) - 12);
        Optional<SignText> name =
                SignText.fitting(Objects.requireNonNullElse(wall.building().name(), ""), room, PixelFont.HEIGHT, false);
        name.ifPresent(text -> {
            int half = text.widthTexels() / 2 + 3;
            frame.wall(Skin.of(Ramp.IRON).toned(-2).onLayer(Relief.FITTINGS), u - half, u + half + 1, h, h + 9);
            frame.stamp(Skin.of(Ramp.YELLOW).with(text).onLayer(Relief.FITTINGS + 1), u, h + 2);
        });
        return name.isPresent();
    }

    private void lanterns(DoorStamp stamp, int floor) {
        int reach = stamp.widthTexels() / 2 + 3;
        for (int side = -1; side <= 1 && wall.dice().on("lantern").chance(0.7); side += 2) {
            int u = door.centreTexels() + side * reach;
            int off =
                    Math.abs(Math.floorMod(u - wall.bays().start(), wall.bays().width())
                            - wall.bays().width() / 2);
            if (u > 2
                    && u < wall.length() - 2
                    && (off > openings.row(0).window().widthTexels() / 2 + 1 || stamp.widthTexels() > 40)) {
                frame.stamp(wall.skin().with(Fitting.LANTERN).onLayer(Relief.FITTINGS), u, floor + 28);
            }
        }
    }
}
