package org.rowhome.renderer.pass;

import java.util.List;
import java.util.Set;
import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.light.Mood;
import org.rowhome.renderer.shot.Finish;

/**
 * All that decides the still surface in a world pixel, apart from the items and the breeze.
 */
record Setting(
        Box bounds,
        Projection projection,
        int baseDepth,
        Set<String> features,
        Manner manner,
        int litWindows,
        Finish.Debug debug) {
    static Setting of(Staging staging, View view) {
        Mood mood = staging.mood();
        Set<String> features = mood.features();
        if (!staging.effects().flashes().isEmpty()) {
            features.add("FLASH");
        }
        return new Setting(
                staging.city().bounds(),
                view.projection(),
                view.baseDepth(),
                features,
                Manner.of(staging),
                (int) (mood.litWindows() * 128),
                mood.finish().debug());
    }

    /** Close up there are too few to pay for reading the depths back. */
    boolean cullsActors() {
        return projection.level() > 0 && debug != Finish.Debug.UNLOCKED;
    }

    List<Page> pagesUnder(PixelRect area) {
        return debug == Finish.Debug.UNLOCKED
                ? List.of(Page.at(area.left(), area.top(), area, projection, bounds))
                : Page.under(area, projection, bounds);
    }
}
