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
            Skin.of(Ramp.WOOD).toned(2),
            Skin.of(Ramp.WOOD),
            Skin.of(Ramp.EARTH));

    void build() {
        Person.Pose pose = person.pose();
        boolean moving = pose == Person.Pose.WALKING || pose == Person.Pose.RUNNING;
        double swing =
                moving ? StrictMath.sin(person.phase() * 2 * Math.PI) * (pose == Person.Pose.RUNNING ? 1.4 : 1) : 0;
        int dip = Math.abs(swing) > 0.8 ? 1 : 0;
        int hip = switch (pose) {
            case SITTING -> 1;
            case LEANING -> -1;
            default -> HIP_PX - dip;
        };
        Sculpt waist = feet.moved(0, hip, 0);
        double half = 2.6 + 0.45 * person.look().build();
        for (int side = -1; side <= 1; side += 2) {
            if (pose != Person.Pose.LEANING) {
                leg(waist, side, swing * side, hip, moving);
            }
            arm(waist, side * (half + 0.8), -swing * side);
        }
        torso(waist, half);
        if (hip > 1) {
            feet.frame()
                    .face(
                            finish.apply(Skin.of(Ramp.ASPHALT).toned(-2).with(Swatch.UNLINED))
                                    .onLayer(15),
                            oval(8, half + 1.5, 3.5, 0));
        } else if (pose == Person.Pose.LEANING) {
            // The raised sash.
            feet.frame().wall(Skin.of(Ramp.IRON).toned(-3).with(Swatch.UNLINED), -5, 5, 0, 19);
        }
        int nod = !moving && person.phase() > 0 && pose != Person.Pose.WAVING ? 1 : 0;
        head(waist.moved(0, TORSO_PX - nod, pose == Person.Pose.LEANING ? 1.5 : 0.3));
        if (person.umbrella()) {
            Sculpt handle = waist.moved(-half, 0, 3);
            handle.post(of(Ramp.IRON).with(Swatch.UNLINED), 0.4, 7, 26);
            handle.moved(half - 1, 0, -2)
                    .lathe(
                            of(person.look().bottom() == Ramp.IRON
                                            ? Ramp.IRON
                                            : person.look().top())
                                    .toned(-1),
                            8,
                            9.5,
                            24,
                            7,
                            28,
                            3,
                            30,
                            0.4,
                            31,
                            0.4,
                            33);
        }
    }

    private void leg(Sculpt waist, int side, double swing, int hip, boolean moving) {
        Look.Outfit outfit = person.look().outfit();
        double u = side * 1.5;
        double lift = moving ? Math.max(0, side * StrictMath.cos(person.phase() * 2 * Math.PI)) * 2 : 0;
        boolean sitting = person.pose() == Person.Pose.SITTING;
        double[] knee = sitting ? point(u, 1, 5) : point(u, -hip / 2.0 + lift / 2, swing * 2.4 + lift * 0.7);
        double[] ankle = sitting ? point(u, -7, 5.5) : point(u, 1.5 - hip + lift, swing * 4);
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

    private void arm(Sculpt waist, double u, double swing) {
        double[] elbow = point(u * 1.12, 5.5, swing * 1.6 - 0.3);
        double[] hand = point(u * 1.1, 1 + Math.abs(swing), swing * 3.6 + 0.4);
        if (person.umbrella() && u < 0) {
            hand = point(u * 0.8, 8, 3);
        } else if (person.pose() == Person.Pose.WAVING && u < 0) {
            elbow = point(u * 1.7, 11, 1);
            hand = point(u * (1.7 + person.phase()), 17, 1);
        } else if (person.pose() == Person.Pose.SITTING || person.pose() == Person.Pose.LEANING) {
            elbow = point(u * 1.1, 4, 2);
            hand = point(u * 0.4, 3, 4.5);
        } else if (person.pose() == Person.Pose.RUNNING) {
            hand = point(u, 6 + swing, swing * 1.6 + 3.5);
        }
        Look.Outfit outfit = person.look().outfit();
        boolean sleeved = outfit == Look.Outfit.JACKET || outfit == Look.Outfit.COAT;
        Skin sleeve = of(person.look().top());
        waist.limb(sleeve, 4, elbow, point(u * 0.85, TORSO_PX - 1, 0), 1, 1.1);
        waist.limb(sleeved ? sleeve : skin(), 4, hand, elbow, 0.8, 0.9);
        waist.sprite(
                skin().toned(-1).with(new Swatch(2, 2, Swatch.UNLINED.ink())).onLayer(1), hand[0], hand[1], hand[2]);
    }

    private void torso(Sculpt waist, double half) {
        Look look = person.look();
        Skin cloth = of(look.top());
        double depth = 1.8 + 0.3 * look.build();
        double[] low = oval(8, half, depth, 0);
        double[] chest = oval(8, half, depth, TORSO_PX - 2);
        waist.solid(cloth, low, chest, oval(8, half * 0.7, depth * 0.7, TORSO_PX));
        switch (look.outfit()) {
            case DRESS, COAT -> {
                int hem = person.pose() == Person.Pose.SITTING || person.pose() == Person.Pose.LEANING ? -1 : -5;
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
                        9,
                        -depth - 2.5,
                        -depth + 0.5);
            default -> {}
        }
    }

    private void head(Sculpt neck) {
        Look look = person.look();
        Skin hair = of(look.hairColour()).toned(look.hairColour() == Ramp.IRON ? 0 : -1);
        neck.lathe(skin(), 8, 2, 0, 3, 2, 3, 7, 2, 9);
        for (int side = -1; side <= 1 && feet.level() == 0; side += 2) {
            neck.sprite(
                    of(Ramp.IRON)
                            .toned(-4)
                            .with(new Swatch(1, 2, Swatch.UNLINED.ink()))
                            .onLayer(1),
                    side * 1.3,
                    4.6,
                    3.2);
        }
        if (look.hair() != Look.Hair.BALD) {
            int nape = look.hair() == Look.Hair.LONG ? -3 : 2;
            neck.solid(hair, Sculpt.slab(3.2, -3.4, 0.6, 1.4, nape), Sculpt.slab(3.4, -3.5, 1.2, 1.4, 7.5));
        }
        switch (look.hair()) {
            case BALD -> neck.solid(hair, Sculpt.slab(3.2, -3.3, 0.2, 1.4, 3), Sculpt.slab(3.2, -3.3, 0.2, 1.4, 6));
            case CURLS -> neck.moved(0, 0, -0.9).lathe(hair, 8, 3.8, 6.5, 4.4, 8, 4, 11, 2.2, 12.5);
            case CAP -> {
                Skin cap = of(look.top() == Ramp.RED ? Ramp.BLUE : Ramp.RED);
                neck.lathe(cap, 8, 3.3, 7.5, 3.1, 9.5, 1.8, 11);
                neck.box(cap.toned(-1), -2.2, 2.2, 7.5, 8.5, 2, 5);
            }
            case HAT -> neck.moved(0, 0, -0.5).lathe(of(Ramp.STONE), 8, 4.6, 8, 4.6, 8.5, 2.8, 9, 2.5, 12);
            default -> neck.moved(0, 0, -0.2).lathe(hair, 8, 3.3, 7.3, 3.2, 9, 2, 10.5);
        }
        if (look.hair() == Look.Hair.BUN) {
            neck.moved(0, 0, -2).lathe(hair, 6, 1.6, 9, 1.9, 12, 1, 13.5);
        } else if (look.hair() == Look.Hair.PONYTAIL) {
            neck.limb(hair, 4, point(0, 0, -5), point(0, 8.5, -4), 0.7, 1.3);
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
