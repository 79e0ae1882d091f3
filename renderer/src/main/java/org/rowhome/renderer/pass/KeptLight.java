package org.rowhome.renderer.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.colour.ColourTable;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.sim.room.Spotlight;

/** Carries lit pixels from one frame of a run to the next, so that only the damage need be lit again. */
public final class KeptLight {
    /** All that decides how a surface is lit, apart from lamps and ripples. */
    private record Ambience(
            long city,
            Targets targets,
            Mood mood,
            ColourTable colours,
            @Nullable Spotlight room) {}

    private record Frame(Ambience ambience, PixelRect area, double rippleTurns, List<Light> lamps) {}

    private @Nullable Frame last;

    /** Puts the last frame's pixels in their new place, and adds to the damage where their light has changed. */
    public void restore(
            View view, Staging staging, List<Item> items, List<Light> lamps, Targets targets, Damage damage) {
        Mood mood = staging.mood();
        Conditions.Weather weather = mood.conditions().weather();
        // Clouds' shadows and puddles can be anywhere.
        boolean restless = weather == Conditions.Weather.CLOUDY || weather == Conditions.Weather.RAIN;
        Ambience ambience = new Ambience(
                staging.city().serial(),
                targets,
                mood.at(restless ? mood.heldAt(mood.conditions().animationFps()) : 0),
                staging.colours(),
                staging.effects().room());
        Frame before = last;
        last = new Frame(ambience, view.rect(), mood.loopTurns(), lamps);
        if (damage.isWhole() || before == null || !before.ambience().equals(ambience)) {
            damage.addAll();
            return;
        }
        PixelRect shared = view.rect().intersection(before.area());
        targets.keptPicture.copy(shared.from(before.area()), targets.picture, shared.from(view.rect()));
        Damage.forEachChange(before.lamps(), lamps, lamp -> damage.add(LampPass.reach(lamp, view.projection())));
        if (before.rippleTurns() != mood.loopTurns()) {
            items.stream().filter(item -> item.mesh().holdsWater()).forEach(item -> damage.add(item.cover()));
        }
    }

    /** Once it is lit, and before particles are strewn over it. */
    public void keep(Targets targets) {
        PixelRect all = new PixelRect(0, 0, targets.width, targets.height);
        targets.picture.copy(all, targets.keptPicture, all);
    }
}
