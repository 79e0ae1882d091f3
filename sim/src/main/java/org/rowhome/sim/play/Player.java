package org.rowhome.sim.play;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.figure.Look;
import org.rowhome.citygen.model.figure.Person;
import org.rowhome.citygen.room.Indoors;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.sim.Actor;
import org.rowhome.sim.Headings;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.walk.Barrier;
import org.rowhome.sim.walk.Footing;
import org.rowhome.sim.walk.Terrain;

/** The person who is steered. */
public final class Player {
    public static final int FULL_HEALTH = 10;

    private static final double WALK_TEXELS_PER_SECOND = 54;
    private static final double RUN_TEXELS_PER_SECOND = 110;
    private static final double STEP_PX_PER_SECOND = 160;
    private static final int BUILDS = 3;

    /**
     * What is kept from one walk to the next.
     *
     * @param entrance of the room that they are in; null outdoors
     */
    public record Saved(Spot at, @Nullable Spot entrance, int storey, Look look, int health) {
        /** It may have been edited by hand. */
        public Saved {
            Stream.of(at, look.hair(), look.hairColour(), look.outfit(), look.top(), look.bottom())
                    .forEach(Objects::requireNonNull);
            Objects.checkIndex(look.skin(), Look.SKINS);
            Objects.checkIndex(look.build(), BUILDS);
        }
    }

    private Footing footing;
    private double shownPx;
    private double walkedTexels;
    private int headingDegrees = 45;
    private Person.Pose pose = Person.Pose.STANDING;
    private Look look = new Look(1, 1, Look.Hair.SHORT, Ramp.EARTH, Look.Outfit.BACKPACK, Ramp.YELLOW, Ramp.BLUE);
    private int health = FULL_HEALTH;

    Player(Footing start) {
        footing = start;
        shownPx = start.heightPx();
    }

    public Footing footing() {
        return footing;
    }

    /** Follows the ground a moment late, so that a curb is a step and not a jump. */
    public double shownPx() {
        return shownPx;
    }

    public double walkedMetres() {
        return walkedTexels / Grid.TEXELS_PER_METRE;
    }

    public Look look() {
        return look;
    }

    public int health() {
        return health;
    }

    void wear(Look other) {
        look = other;
    }

    void heal(int points) {
        health = Math.clamp(health + points, 1, FULL_HEALTH);
    }

    void put(Footing at) {
        footing = at;
        shownPx = at.heightPx();
    }

    void walk(Terrain terrain, Controls controls, ViewAngle angle, List<Barrier> others, double seconds) {
        double push = Math.hypot(controls.right(), controls.down());
        pose = push == 0 ? Person.Pose.STANDING : controls.run() ? Person.Pose.RUNNING : Person.Pose.WALKING;
        if (push > 0) {
            double stride =
                    (controls.run() ? RUN_TEXELS_PER_SECOND : WALK_TEXELS_PER_SECOND) * seconds / Math.max(1, push);
            double dx = (controls.right() * angle.towardsZ() + controls.down() * angle.towardsX()) * stride;
            double dz = (controls.down() * angle.towardsZ() - controls.right() * angle.towardsX()) * stride;
            headingDegrees = Headings.of(dx, dz);
            Footing next = terrain.move(footing, dx, dz, others);
            walkedTexels += Math.hypot(next.x() - footing.x(), next.z() - footing.z());
            footing = next;
        }
        double most = STEP_PX_PER_SECOND * seconds;
        shownPx += Math.max(-most, Math.min(most, footing.heightPx() - shownPx));
    }

    Actor actor(int frame) {
        return new Actor(new Person(look, headingDegrees, pose, frame), footing.x(), shownPx, footing.z());
    }

    public Saved saved() {
        Indoors place = footing.indoors();
        return new Saved(footing.spot(), place == null ? null : place.entrance(), footing.storey(), look, health);
    }
}
