package org.rowhome.renderer.light;

import java.util.ArrayList;
import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Light;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.shot.Conditions;
import org.rowhome.sim.Actor;

/** Gathers the lights that can fall on a view. */
public final class Lamps {
    private static final int LANTERN_BELOW_TOP_PX = 8;
    private static final int STREET_LAMP_REACH_TEXELS = 108;

    private static final int SHOP_LIGHT_SPACING_TEXELS = 40;
    private static final int SHOP_LIGHT_PX = 30;
    private static final int SHOP_REACH_TEXELS = 56;

    private Lamps() {}

    public static List<Light> over(PixelRect view, Staging staging, List<Vent> vents) {
        Projection projection = staging.camera().projection();
        PixelRect wide = view.grown(((2 * Light.MAX_REACH_TEXELS) >> projection.level()) + 1);
        List<Light> lights = new ArrayList<>(Plumes.lights(vents, staging.mood()));
        for (Block block : staging.city().blocks(projection.groundUnder(wide, 0, Light.MAX_REACH_TEXELS))) {
            block.props().stream()
                    .filter(prop -> prop.kind() == Prop.Kind.LAMP)
                    .map(lamp -> ofLamp(lamp, projection.level()))
                    .forEach(lights::add);
            block.buildings().forEach(building -> building.shops().forEach(shop -> addShop(building, shop, lights)));
        }
        for (Actor actor : staging.actors()) {
            actor.figure().lights().forEach(light -> lights.add(light.moved(actor.x(), actor.heightPx(), actor.z())));
        }
        double clock = staging.mood().heldAt(Conditions.PRECIPITATION_FPS);
        staging.effects().bursts().forEach(burst -> burst.light(clock).ifPresent(lights::add));
        lights.removeIf(light -> !projection.sees(wide, light.bounds()));
        return lights;
    }

    /** Zoomed out, a lamp reaches farther, so that streets still glow between the roofs. */
    private static Light ofLamp(Prop lamp, int level) {
        return Light.allRound(
                lamp.at().x(),
                Grid.CURB_PX + lamp.heightPx() - LANTERN_BELOW_TOP_PX,
                lamp.at().z(),
                level < 2 ? STREET_LAMP_REACH_TEXELS : Light.MAX_REACH_TEXELS,
                level < 2 ? 1.1 : 1.5,
                17);
    }

    /** A row of lights just inside the front, so that they fall on the sidewalk and not on the wall. */
    private static void addShop(Building building, Shop shop, List<Light> lights) {
        Edge wall = building.footprint().edge(shop.wall());
        int length = shop.toTexels() - shop.fromTexels();
        int count = Math.max(1, length / SHOP_LIGHT_SPACING_TEXELS);
        for (int i = 0; i < count; i++) {
            Spot at = wall.at(shop.fromTexels() + length * (i + 0.5) / count, -2);
            lights.add(new Light(at.x(), SHOP_LIGHT_PX, at.z(), SHOP_REACH_TEXELS, 0.85, wall.outX(), wall.outZ(), 0));
        }
    }
}
