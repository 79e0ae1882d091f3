package org.rowhome.citygen.model.figure;

import java.util.function.UnaryOperator;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;

/**
 * A person about 34 pixels tall, with their feet on the origin; one who sits or rides has the seat there, and a leaner the sill.
 *
 * @param headingDegrees rounded to one of 16
 * @param frame on the 12 fps clock; only its place in the pose's cycle is kept
 */
public record Person(Look look, int headingDegrees, Pose pose, int frame, Gear gear, boolean child) implements Figure {
    public static final int FRAMES_PER_SECOND = 12;

    private static final double HEADING_STEP = 22.5;

    /** What the body does, over a cycle of frames of which each may be held. */
    public enum Pose {
        STANDING(2, 9),
        WALKING(8, 1),
        RUNNING(6, 1),
        SITTING(2, 14),
        /** On the ground, with the legs out. */
        LOUNGING(2, 16),
        LEANING(2, 16),
        WAVING(2, 3),
        TALKING(4, 4),
        RIDING(4, 1);

        private final int frames;
        private final int hold;

        Pose(int frames, int hold) {
            this.frames = frames;
            this.hold = hold;
        }

        boolean isUpright() {
            return this != SITTING && this != LOUNGING && this != LEANING && this != RIDING;
        }
    }

    /** What they have with them. A dog and a pram go ahead. */
    public enum Gear {
        NONE,
        UMBRELLA,
        BAG,
        CASE,
        CUP,
        BOOK,
        BALLOON,
        GUITAR,
        DOG,
        PRAM
    }

    public Person {
        headingDegrees = rounded(headingDegrees);
        frame = Math.floorMod(frame, pose.frames * pose.hold) / pose.hold * pose.hold;
    }

    public Person(Look look, int headingDegrees, Pose pose, int frame) {
        this(look, headingDegrees, pose, frame, Gear.NONE, false);
    }

    static int rounded(int headingDegrees) {
        return (int) (Math.floorMod(Math.round(headingDegrees / HEADING_STEP), 16) * HEADING_STEP);
    }

    @Override
    public void build(MeshBuilder mesh) {
        model(Sculpt.at(mesh, 0, 0, 0, headingDegrees));
    }

    /** As part of another figure, which gives the heading. */
    void model(Sculpt at) {
        new Body(at, this, UnaryOperator.identity()).build();
    }

    /** The same person in one material, as a statue. */
    public void carve(Sculpt plinth, Skin material) {
        new Body(plinth, this, _ -> material).build();
    }

    /** How far through the pose's cycle, from 0 to 1. */
    double phase() {
        return frame / (double) (pose.frames * pose.hold);
    }
}
