package org.rowhome.citygen.model.building;

import java.util.List;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.pattern.Masonry;
import org.rowhome.citygen.art.stamp.DoorStamp;
import org.rowhome.citygen.art.stamp.Downpipe;
import org.rowhome.citygen.art.stamp.Fitting;
import org.rowhome.citygen.art.stamp.FlagStamp;
import org.rowhome.citygen.art.stamp.Ivy;
import org.rowhome.citygen.art.stamp.Mural;
import org.rowhome.citygen.art.stamp.RoseWindow;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.mesh.Frame;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.plan.Bays;
import org.rowhome.citygen.plan.Door;
import org.rowhome.citygen.style.Feature;
import org.rowhome.citygen.style.Ramp;

/** What has been fixed to a wall, painted on it or has grown up it. */
record Trimmings(Frame frame, Fenestration openings, WallPlan wall) {
    private static final int IVY_VARIANTS = 3;

    void build() {
        int level = frame.mesh().level();
        Fenestration.Patch mural = openings.mural();
        if (mural != null) {
            var painting = new Mural(
                    wall.dice().on("mural").pick(List.of(Mural.Subject.values())),
                    mural.to() - mural.from(),
                    mural.topPx() - mural.bottomPx());
            paint(painting, Relief.OPENINGS, (mural.from() + mural.to()) / 2, mural.bottomPx());
        }
        Fenestration.Patch rose = openings.rose();
        if (rose != null) {
            paint(
                    new RoseWindow((rose.to() - rose.from()) / 2),
                    Relief.OPENINGS,
                    (rose.from() + rose.to()) / 2,
                    rose.bottomPx());
        }
        if (level < 3 && wall.standsOnGround()) {
            ivy();
            backDoor();
            emblem();
        }
        if (level < 2 && wall.standsOnGround() && wall.length() >= 40) {
            downpipe();
            flag();
        }
        if (level == 0 && !wall.isDressed()) {
            services();
        }
    }

    private void paint(Drawing drawing, int layer, int u, int h) {
        frame.stamp(wall.skin().with(drawing).onLayer(layer), u, h);
    }

    private void ivy() {
        Dice dice = wall.dice().on("ivy");
        int width = Math.min(wall.length(), 80) / 16 * 16;
        int height = Math.min(wall.crownPx(), 32 * dice.on("height").between(3, 5)) / 32 * 32;
        int u = dice.on("end").chance(0.5) ? width / 2 : wall.length() - width / 2;
        if (width >= 48
                && height > 0
                && wall.has(Feature.IVY)
                && dice.chance(0.6)
                && openings.isFree(u - 8, u + 8, 0, 20)) {
            paint(new Ivy(width, height, dice.on("variant").below(IVY_VARIANTS)), Relief.GROWTH, u, 0);
        }
    }

    private void backDoor() {
        int u = openings.backDoorTexels();
        if (u > 0) {
            paint(DoorStamp.PLAIN, Relief.FITTINGS, u, 2);
            if (frame.mesh().level() == 0) {
                frame.ledge(Skin.of(Ramp.CONCRETE), u - 10, u + 11, 0, 2, 5);
                paint(Fitting.LANTERN, Relief.FITTINGS, u, DoorStamp.PLAIN.heightPx() + 4);
            }
        }
    }

    /** The P of a garage and the H of a hospital stand out over the street, where they are seen along it. */
    private void emblem() {
        Fitting sign = wall.has(Feature.PARKING_SIGN)
                ? Fitting.PARKING
                : wall.has(Feature.HOSPITAL_SIGN) ? Fitting.HOSPITAL : null;
        if (sign != null && wall.facesStreet() && wall.length() > 100 && wall.crownPx() > 100) {
            Relief.fin(
                    frame.moved(0, 0, 2),
                    wall.skin().with(sign),
                    sign,
                    wall.bays().start() + wall.bays().width(),
                    76,
                    1,
                    1);
        }
    }

    private void downpipe() {
        Dice dice = wall.dice().on("downpipe");
        int u = dice.on("end").chance(0.5) ? 2 : wall.length() - 4;
        int top = wall.crownPx() - (wall.frieze().heightPx() > 0 ? 0 : 6);
        if (wall.has(Feature.DOWNPIPES) && dice.chance(wall.isRear() ? 1 : 0.5) && openings.isFree(u, u + 2, 0, top)) {
            Ramp metal = dice.on("metal").pick(List.of(Ramp.IRON, Ramp.SILVER, Ramp.TEAL, Ramp.SLATE));
            Skin skin = wall.skin().slot(2, metal.ordinal()).onLayer(Relief.FITTINGS);
            Relief.tiled(frame, skin.with(Downpipe.DOWNPIPE), u, u + 3, 0, top - 3);
            frame.stamp(skin.with(Fitting.PIPE_HEAD), u + 1, top - 3);
        }
    }

    private void flag() {
        Door door = wall.houseDoor();
        int h = wall.elevation().floorOf(1);
        if (door != null && wall.has(Feature.FLAG) && h + 40 < wall.crownPx()) {
            int u = door.centreTexels()
                    + (door.centreTexels() < wall.length() / 2 ? 1 : -1)
                            * wall.bays().width()
                            / 2;
            if (!openings.isBehindOutcrop(u, h + 12)) {
                Relief.fin(
                        frame,
                        wall.skin()
                                .with(new FlagStamp(wall.dice()
                                        .on("flag")
                                        .pick(wall.finishes().style().signs().flags()))),
                        u,
                        h);
            }
        }
    }

    /** Meters and vents between the bays, and the star bolts that tie a brick wall to its floors. */
    private void services() {
        Bays bays = wall.bays();
        Dice dice = wall.dice().on("services");
        for (int bay = 1; bay < bays.count(); bay++) {
            int u = bays.start() + bay * bays.width();
            boolean meter = dice.on(bay).chance(0.5);
            int h = meter
                    ? 12
                    : wall.elevation().floorOf(dice.on(bay).on("storey").below(wall.storeys())) + 36;
            if (dice.on(bay).on("fitted").chance(0.4)
                    && h + 14 < wall.crownPx()
                    && openings.isFree(u - 4, u + 4, h, h + 14)) {
                paint(meter ? Fitting.METER : Fitting.VENT, Relief.OPENINGS, u, h);
            }
        }
        boolean bolted = wall.skin().drawing() == Masonry.BRICK
                && wall.length() > 100
                && wall.storeys() <= 5
                && dice.on("bolts").chance(0.45);
        for (int storey = 1; bolted && storey < wall.storeys(); storey++) {
            int h = wall.elevation().floorOf(storey) - 3;
            if (openings.isFree(0, wall.length(), h, h + 4)) {
                frame.stamps(
                        wall.skin().with(Fitting.STAR_BOLT).onLayer(Relief.BANDS),
                        bays.start() + bays.width(),
                        h,
                        bays.count() - 1,
                        1,
                        bays.width(),
                        1);
            }
        }
    }
}
