package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.oval;
import static org.rowhome.citygen.model.prop.Sculpt.point;

import java.util.List;
import java.util.function.UnaryOperator;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/** Models a person. The head is large and the limbs short, which is what reads at this size. */
record Body(Sculpt feet, Person person, UnaryOperator<Skin> finish) {
    private static final int HIP_PX = 12;
    private static final int TORSO_PX = 11;
    private static final List<Skin> SKINS = List.of(
            Skin.of(Ramp.SKIN).toned(2),
            Skin.of(Ramp.SKIN).toned(1),
            Skin.of(Ramp.SKIN),
            Skin.of(Ramp.WOOD).toned(1),
            Skin.of(Ramp.EARTH).toned(1));
    private static final List<Ramp> HATS = List.of(Ramp.RED, Ramp.BLUE, Ramp.TEAL, Ramp.WHITE, Ramp.YELLOW);

    void build() {
        Person.Pose pose = person.pose();
        boolean moving = pose == Person.Pose.WALKING || pose == Person.Pose.RUNNING;
        double swing =
                moving ? StrictMath.sin(person.phase() * 2 * Math.PI) * (pose == Person.Pose.RUNNING ? 1.4 : 1) : 0;
        int dip = Math.abs(swing) > 0.8 ? 1 : 0;
        int hip = pose.isUpright() ? (int) (HIP_PX * size()) - dip : pose == Person.Pose.LEANING ? -1 : 1;
        Sculpt waist = feet.moved(0, hip, 0);
        double half = person.child() ? 2.3 : 2.4 + 0.45 * person.look().build();
        Belongings belongings = new Belongings(feet, person, hip);
        for (int side = -1; side <= 1; side += 2) {
            if (pose != Person.Pose.LEANING) {
                leg(waist, side, swing * side * size(), hip, moving);
            }
            double[] hand = arm(waist, side * (half + 0.8), -swing * side, belongings);
            if (side < 0) {
                belongings.build(hand);
            }
        }
        torso(waist, half);
        if (pose.isUpright()) {
            shadow(feet, half + 1.5, 3.5);
        } else if (pose == Person.Pose.LEANING) {
            // The raised sash.
            feet.frame().wall(Skin.of(Ramp.IRON).toned(-3).with(Swatch.UNLINED), -5, 5, 0, 19);
        }
        int nod = !moving && person.phase() >= 0.5 && pose != Person.Pose.WAVING && pose != Person.Pose.RIDING ? 1 : 0;
        head(waist.moved(0, torsoPx() - nod, pose == Person.Pose.LEANING || pose == Person.Pose.RIDING ? 1.5 : 0.3));
    }

    static void shadow(Sculpt ground, double halfWidth, double halfLength) {
        ground.frame()
                .face(
                        Skin.of(Ramp.ASPHALT).toned(-2).with(Swatch.UNLINED).onLayer(15),
                        oval(8, halfWidth, halfLength, 0));
    }

    /** Of the limbs and the trunk; a child's head is as large as anyone's. */
    private double size() {
        return person.child() ? 0.62 : 1;
    }

    private int torsoPx() {
        return (int) Math.ceil(TORSO_PX * size());
    }

    private void leg(Sculpt waist, int side, double swing, int hip, boolean moving) {
        Look.Outfit outfit = person.look().outfit();
        double u = side * 1.5;
        double turn = person.phase() * 2 * Math.PI;
        double lift = moving ? Math.max(0, side * StrictMath.cos(turn)) * 2 * size() : 0;
        double[] knee = point(u, -hip / 2.0 + lift / 2, swing * 2.4 + lift * 0.7);
        double[] ankle = point(u, 1.5 - hip + lift, swing * 4);
        switch (person.pose()) {
            case SITTING -> {
                knee = point(u, 1, 5);
                ankle = point(u, -7 * size(), 5.5);
            }
            case LOUNGING -> {
                knee = point(u, side > 0 ? 4 : 1, 5 * size());
                ankle = point(u, 0.5, 9 * size());
            }
            case RIDING -> {
                knee = point(u * 1.4, -2 + side * 2 * StrictMath.cos(turn), 5);
                ankle = point(u * 1.4, -9 + side * 2.5 * StrictMath.cos(turn), 2.5 + side * 2 * StrictMath.sin(turn));
            }
            default -> {}
        }
        Skin cloth = of(person.look().bottom()).toned(person.look().bottom() == Ramp.STONE ? -1 : 0);
        boolean bare = outfit == Look.Outfit.SHORTS || outfit == Look.Outfit.DRESS;
        waist.limb(outfit == Look.Outfit.DRESS ? skin() : cloth, 4, knee, point(u, 1, 0), 1.2, 1.4);
        waist.limb(bare ? skin() : cloth, 4, ankle, knee, 1, 1.2);
        waist.box(
                of(bare ? Ramp.WHITE : Ramp.IRON).toned(-1),
                u - 1.1,
                u + 1.1,
                ankle[1] - 1.5,
                ankle[1] + 0.5,
                ankle[2] - 1.2,
                ankle[2] + 2.2);
    }

    /** Returns where the hand is. */
    private double[] arm(Sculpt waist, double u, double swing, Belongings belongings) {
        double[] elbow = point(u * 1.12, 5.5 * size(), swing * 1.6 - 0.3);
        double[] hand = point(u * 1.1, 1 + Math.abs(swing), swing * 3.6 + 0.4);
        switch (person.pose()) {
            case WAVING -> {
                if (u < 0) {
                    elbow = point(u * 1.7, torsoPx(), 1);
                    hand = point(u * (1.7 + person.phase()), 17 * size(), 1);
                }
            }
            case TALKING -> hand = u > 0 ? point(u * (1 + person.phase()), 4 + 10 * (person.phase() % 0.5), 4) : hand;
            case SITTING, LEANING -> {
                elbow = point(u * 1.1, 4, 2);
                hand = point(u * 0.4, 3, 4.5);
            }
            case LOUNGING -> hand = point(u * 1.3, 0, -2.5);
            case RIDING -> {
                elbow = point(u * 1.1, 6, 4);
                hand = point(u, 4, 8.5);
            }
            case RUNNING -> hand = point(u, (6 + swing) * size(), swing * 1.6 + 3.5);
            default -> {}
        }
        hand = belongings.hand(u, hand);
        Look.Outfit outfit = person.look().outfit();
        boolean sleeved = outfit == Look.Outfit.JACKET || outfit == Look.Outfit.COAT;
        Skin sleeve = of(person.look().top());
        waist.limb(sleeve, 4, elbow, point(u * 0.85, torsoPx() - 1, 0), 1, 1.1);
        waist.limb(sleeved ? sleeve : skin(), 4, hand, elbow, 0.8, 0.9);
        waist.sprite(
                skin().toned(-1).with(new Swatch(2, 2, Swatch.UNLINED.ink())).onLayer(1), hand[0], hand[1], hand[2]);
        return hand;
    }

    private void torso(Sculpt waist, double half) {
        Look look = person.look();
        Skin cloth = of(look.top());
        double depth = 1.8 + 0.3 * look.build();
        double[] low = oval(8, half, depth, 0);
        double[] chest = oval(8, half, depth, torsoPx() - 2);
        waist.solid(cloth, low, chest, oval(8, half * 0.7, depth * 0.7, torsoPx()));
        switch (look.outfit()) {
            case DRESS, COAT -> {
                int hem = person.pose().isUpright() ? (int) (-5 * size()) : -1;
                waist.solid(cloth, oval(8, half + 1.2, depth + 1.4, hem), oval(8, half, depth, 3));
            }
            case JACKET ->
                waist.panel(
                        of(look.top() == Ramp.WHITE ? Ramp.RED : Ramp.WHITE),
                        Sculpt.side(low, chest, 0),
                        0.1,
                        0.9,
                        0.1,
                        1);
            case BACKPACK ->
                waist.box(
                        of(look.top() == Ramp.YELLOW ? Ramp.RED : Ramp.YELLOW).toned(-1),
                        -2.2,
                        2.2,
                        2,
                        torsoPx() - 2,
                        -depth - 2.5,
                        -depth + 0.5);
            default -> {}
        }
    }

    private void head(Sculpt neck) {
        Look look = person.look();
        Ramp colour = look.hairColour();
        Skin hair = of(colour).toned(colour == Ramp.IRON || colour == Ramp.EARTH ? -3 : -1);
        neck.lathe(skin(), 8, 2.4, 0, 3.6, 2, 3.6, 7, 2.4, 9);
        for (int side = -1; side <= 1 && feet.level() == 0; side += 2) {
            neck.sprite(
                    of(Ramp.IRON)
                            .toned(-4)
                            .with(new Swatch(1, 2, Swatch.UNLINED.ink()))
                            .onLayer(1),
                    side * 1.25,
                    4.8,
                    3.65);
        }
        if (look.hair() != Look.Hair.BALD) {
            int nape = look.hair() == Look.Hair.LONG ? -3 : 2;
            neck.solid(hair, Sculpt.slab(3.8, -4, 0.4, 1.6, nape), Sculpt.slab(4, -4.1, 1.2, 1.6, 7.5));
        }
        Skin hat = of(HATS.get((look.top().ordinal() + look.bottom().ordinal()) % HATS.size()));
        switch (look.hair()) {
            case BALD -> neck.solid(hair, Sculpt.slab(3.8, -3.9, 0.2, 1.6, 3), Sculpt.slab(3.8, -3.9, 0.2, 1.6, 6));
            case CURLS -> neck.moved(0, 0, -1.3).lathe(hair, 8, 4.2, 7, 4.9, 8.5, 4.3, 11, 2.4, 12.5);
            case CAP -> {
                neck.lathe(hat, 8, 3.9, 7.5, 3.6, 9.5, 2, 11);
                neck.box(hat.toned(-1), -2.4, 2.4, 8.2, 9, 2, 5.2);
            }
            case HAT -> {
                Sculpt crown = neck.moved(0, 0, -0.9);
                crown.lathe(of(look.build() == 1 ? Ramp.STONE : Ramp.SLATE), 8, 5, 8.5, 5, 9, 3.1, 9.2, 2.8, 12.5);
                crown.lathe(hat.toned(-1).with(Swatch.UNLINED), 8, 3.3, 9, 3.2, 10.5);
            }
            default -> neck.moved(0, 0, -0.3).lathe(hair, 8, 3.9, 7.5, 3.7, 9, 2.2, 10.5);
        }
        if (look.hair() == Look.Hair.BUN) {
            neck.moved(0, 0, -2.4).lathe(hair, 6, 1.6, 9, 2, 12, 1, 13.5);
        } else if (look.hair() == Look.Hair.PONYTAIL) {
            neck.limb(hair, 4, point(0, 0, -5.6), point(0, 8.5, -4.6), 0.7, 1.3);
        }
    }

    private Skin skin() {
        return finish.apply(SKINS.get(person.look().skin()).with(Swatch.UNLINED));
    }

    /** A step lighter than the street, so that people stand out even in the shade. */
    private Skin of(Ramp ramp) {
        return finish.apply(Skin.of(ramp).toned(1));
    }
}
