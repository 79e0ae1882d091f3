package org.rowhome.renderer.scene;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.citygen.model.figure.Vehicle;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.sim.Actor;
import org.rowhome.sim.cut.Cuts;

/**
 * A mesh to draw.
 *
 * @param thing the id of what it shows; 0 for an actor
 * @param origin where the mesh's origin is in the plan
 * @param bounds of what is drawn, in the plan
 * @param cover the world pixels that it can reach
 * @param depth of the middle of its foot
 * @param tag tells it from its neighbours, for outlines; 0 for the ground
 * @param cutPx nothing of it is drawn above this height
 * @param cap whether its level faces are lowered to the cut, instead of being lost above it
 */
public record Item(
        long thing,
        PackedMesh mesh,
        Vector3dc origin,
        Box bounds,
        PixelRect cover,
        double depth,
        int tag,
        int cutPx,
        boolean cap) {
    private static final int ACTOR_TAG = 255;

    /** For corners that wobble and leaves that sway. */
    private static final int SLACK_PX = 3;

    /** Anyone higher up is at a window or on a roof, with no level ground round them to shade. */
    private static final int HIGHEST_CASTER_PX = 2 * Grid.CURB_PX;

    /** Anything larger is a room or a plinth. */
    private static final int LONGEST_CASTER_TEXELS = 2 * Vehicle.LONGEST_TEXELS;

    static Item standing(Order order, PackedMesh mesh, Projection projection) {
        Box bounds = mesh.bounds().cutAt(order.cutPx());
        return new Item(
                order.key().thing(),
                mesh,
                new Vector3d(mesh.origin().x(), 0, mesh.origin().z()),
                bounds,
                projection.reach(bounds),
                footDepth(bounds, projection),
                order.tag(),
                order.cutPx(),
                order.key().part() == Order.Part.CAP);
    }

    /** The origin slides over the ground to the nearest whole pixel, so the figure's own pixels never change. */
    static Item snapped(PackedMesh mesh, Actor actor, Projection projection, Footholds footholds) {
        Vector3d pixel = projection.project(actor.x(), actor.heightPx(), actor.z());
        Vector2i whole = footholds.snap(pixel.x, pixel.y);
        Vector3d origin = projection.atHeight(whole.x, whole.y, actor.heightPx());
        Box bounds = mesh.bounds()
                .moved((int) origin.x, (int) origin.y, (int) origin.z)
                .widened(1);
        return new Item(
                0,
                mesh,
                origin,
                bounds,
                projection.reach(bounds),
                footDepth(bounds, projection),
                ACTOR_TAG,
                Cuts.UNCUT,
                false);
    }

    /** Walls keep their corners, so that their pixels below a moving cut stay exactly as they are. */
    public boolean lowers(int face) {
        return cap && mesh.numbers()[face * PackedMesh.NUMBERS + PackedMesh.NORMAL + 1] != 0;
    }

    public boolean isActor() {
        return tag == ACTOR_TAG;
    }

    /** The world pixels that it can reach: fewer than its cover, which is known before its mesh is. */
    public PixelRect reach(Projection projection) {
        return projection.cover(bounds).grown(SLACK_PX + mesh.spriteReachPx());
    }

    /** Those that an actor and its shadow do cover, to within one, but for wobble. Dear to work out for a new view. */
    public List<PixelRect> silhouette(Projection projection, @Nullable Sun sun) {
        Silhouette own = mesh.silhouette(projection, sun);
        Vector3d pixel = projection.project(origin.x(), origin.y(), origin.z());
        return (sun != null && castsOwnShadow() ? Stream.of(own.body(), own.shadow()) : Stream.of(own.body()))
                .map(rect -> rect.moved((int) Math.round(pixel.x), (int) Math.round(pixel.y)))
                .toList();
    }

    /** What stands still is in the shadow map instead. */
    public boolean castsOwnShadow() {
        return isActor()
                && Math.abs(origin.y()) <= HIGHEST_CASTER_PX
                && bounds.maxX() - bounds.minX() < LONGEST_CASTER_TEXELS;
    }

    public PixelRect shadowReach(Projection projection, Sun sun) {
        return projection.cover(shadow(sun)).grown(SLACK_PX);
    }

    /** The ground that an actor can shade. */
    public Box shadow(Sun sun) {
        int rise = bounds.maxH() - bounds.minH();
        return bounds.union(bounds.moved((int) (rise * sun.shadowXPerPx()), 0, (int) (rise * sun.shadowZPerPx())))
                .cutAt(bounds.minH());
    }

    /** Those that a cut has left, in the plan. */
    public Stream<Vent> vents() {
        return mesh.vents().stream()
                .filter(vent -> vent.heightPx() <= cutPx)
                .map(vent -> vent.moved(
                        origin.x() - mesh.origin().x(),
                        origin.y(),
                        origin.z() - mesh.origin().z()));
    }

    public Item tagged(int other) {
        return new Item(thing, mesh, origin, bounds, cover, depth, other, cutPx, cap);
    }

    /** Each frame of a run hashes and compares all its items, and a record's own methods are many times slower. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Item item
                && thing == item.thing
                && tag == item.tag
                && cutPx == item.cutPx
                && cap == item.cap
                && Double.compare(depth, item.depth) == 0
                && mesh.equals(item.mesh)
                && origin.equals(item.origin)
                && bounds.equals(item.bounds)
                && cover.equals(item.cover);
    }

    @Override
    public int hashCode() {
        return (mesh.hashCode() * 31 + cover.left()) * 31 + cover.top();
    }

    private static double footDepth(Box box, Projection projection) {
        return projection.project((box.minX() + box.maxX()) / 2.0, box.minH(), (box.minZ() + box.maxZ()) / 2.0).z;
    }
}
