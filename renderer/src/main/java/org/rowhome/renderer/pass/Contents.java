package org.rowhome.renderer.pass;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.PackedMesh;

/**
 * What a frame's surfaces are drawn from, with its items in the order in which they are drawn.
 *
 * @param sun null if actors cast no shadows
 */
record Contents(
        PixelRect area,
        Setting setting,
        Breeze breeze,
        @Nullable Sun sun,
        List<Item> still,
        List<Item> actors) {
    /** Nearest first, so that the depth test spares the shader; the ground last, as it comes. No camera changes this order. */
    private static final Comparator<Item> NEAREST_FIRST =
            Comparator.comparingDouble(item -> item.tag() == 0 ? Double.MAX_VALUE : -item.depth());

    static Contents of(View view, List<Item> items, Staging staging) {
        List<Item> sorted = items.stream().sorted(NEAREST_FIRST).toList();
        boolean shaded =
                staging.effects().room() == null && !staging.mood().finish().isDiagram();
        return new Contents(
                view.rect(),
                Setting.of(staging, view),
                Breeze.of(staging),
                shaded ? staging.mood().sky().sun() : null,
                sorted.stream().filter(item -> !item.isActor()).toList(),
                sorted.stream().filter(Item::isActor).toList());
    }

    /** Whether some of the other's pixels can be kept. */
    boolean continues(Contents before) {
        return setting.equals(before.setting) && area.overlaps(before.area);
    }

    void addStillChanges(Contents before, Damage damage) {
        addChanges(before.still, still, before.breeze, damage);
    }

    void addActorChanges(Contents before, Damage damage) {
        if (Objects.equals(sun, before.sun)) {
            addChanges(before.actors, actors, before.breeze, damage);
        } else {
            damage.addAll();
        }
    }

    private void addChanges(List<Item> before, List<Item> now, Breeze breezeBefore, Damage damage) {
        FaceDamage faces = new FaceDamage(setting.projection(), damage);
        Map<PackedMesh, List<Item>> changed = new HashMap<>();
        Damage.forEachChange(
                before,
                now,
                item -> changed.computeIfAbsent(item.mesh(), mesh -> new ArrayList<>())
                        .add(item));
        for (List<Item> versions : changed.values()) {
            Item first = versions.getFirst();
            // A mesh that stands still is one thing's, which only a cut can change.
            if (versions.size() == 2 && !first.isActor()) {
                faces.addBetween(first, versions.get(1));
            } else {
                versions.forEach(item -> addWhole(item, damage));
            }
        }
        now.forEach(item -> faces.addSwayed(item, breezeBefore, breeze));
    }

    private void addWhole(Item item, Damage damage) {
        if (item.isActor()) {
            int slackPx = Breeze.REACH_PX + (int) Math.ceil(setting.manner().jitterPx());
            item.silhouette(setting.projection(), sun).forEach(rect -> damage.add(rect.grown(slackPx)));
        } else {
            damage.add(item.reach(setting.projection()));
        }
    }
}
