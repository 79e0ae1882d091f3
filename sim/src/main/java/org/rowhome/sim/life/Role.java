package org.rowhome.sim.life;

import java.util.List;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.model.figure.Person;

/** Who someone is in a scene: the throw that decides their looks, what they do and what they hold. */
record Role(Dice dice, Person.Pose pose, Person.Gear gear, boolean child) {
    private static final List<Person.Gear> CARRIED =
            List.of(Person.Gear.BAG, Person.Gear.BAG, Person.Gear.CASE, Person.Gear.CUP);

    Role(Dice dice, Person.Pose pose) {
        this(dice, pose, Person.Gear.NONE, false);
    }

    /** Someone who may well be carrying something. */
    static Role onAnErrand(Dice dice, Person.Pose pose) {
        return new Role(dice, pose).holdingAtOdds(dice.on("carries").pick(CARRIED), 0.45);
    }

    Role holding(Person.Gear other) {
        return new Role(dice, pose, other, child);
    }

    Role holdingAtOdds(Person.Gear other, double odds) {
        return dice.on("holds").chance(odds) ? holding(other) : this;
    }

    Role young() {
        return new Role(dice, pose, gear, true);
    }
}
