package org.rowhome.renderer.pass;

import static org.rowhome.renderer.scene.PackedMesh.NUMBERS;

import org.joml.Vector3d;
import org.rowhome.citygen.geo.Box;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.PackedMesh;

/** Finds the few parts of an item that have changed, as it sways or is cut. */
record FaceDamage(Projection projection, Damage damage) {
    private static final int PIECE_PX = 48;

    void addSwayed(Item item, Breeze before, Breeze now) {
        PackedMesh mesh = item.mesh();
        if (mesh.spriteReachPx() == 0 || now.bendsAlike(before, mesh)) {
            return;
        }
        for (int face = 0; face < mesh.count(); face++) {
            if (mesh.isSprite(face) && now.sway(mesh, face) != before.sway(mesh, face)) {
                addSprite(item, face);
            }
        }
    }

    /** What lies between two cuts of one mesh. */
    void addBetween(Item one, Item other) {
        int low = Math.min(one.cutPx(), other.cutPx());
        int high = Math.max(one.cutPx(), other.cutPx());
        float[] numbers = one.mesh().numbers();
        for (int face = 0; face < one.mesh().count(); face++) {
            if (!one.mesh().isSprite(face)) {
                addSlice(one, face, low, high);
            } else if (numbers[face * NUMBERS + 1] > low && numbers[face * NUMBERS + 1] <= high) {
                addSprite(one, face);
            }
        }
    }

    private void addSlice(Item item, int face, int low, int high) {
        float[] numbers = item.mesh().numbers();
        int at = face * NUMBERS;
        int foot = (int) least(numbers, at + 1, 1) - 1;
        int bottom = item.lowers(face) ? Math.min(low, foot) : Math.max(low, foot);
        int top = Math.min(high, (int) -least(numbers, at + 1, -1) + 1);
        if (top >= low && bottom <= top) {
            Box slice = new Box(
                    (int) least(numbers, at, 1),
                    bottom,
                    (int) least(numbers, at + 2, 1),
                    (int) -least(numbers, at, -1),
                    top,
                    (int) -least(numbers, at + 2, -1));
            add(slice.widened(1)
                    .moved((int) item.origin().x(), 0, (int) item.origin().z()));
        }
    }

    /** In pieces, since a long thin box runs across the picture on a slant. */
    private void add(Box box) {
        PixelRect cover = projection.cover(box);
        if (!damage.isOutside(cover)) {
            if (Math.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()) > PIECE_PX << projection.level()) {
                box.halves().forEach(this::add);
            } else {
                damage.add(cover);
            }
        }
    }

    /** Of one coordinate of four corners, times a sign. */
    private static float least(float[] numbers, int at, int sign) {
        return Math.min(
                Math.min(sign * numbers[at], sign * numbers[at + 3]),
                Math.min(sign * numbers[at + 6], sign * numbers[at + 9]));
    }

    private void addSprite(Item item, int face) {
        float[] numbers = item.mesh().numbers();
        int at = face * NUMBERS;
        Vector3d middle = projection.project(
                item.origin().x() + numbers[at],
                item.origin().y() + numbers[at + 1],
                item.origin().z() + numbers[at + 2]);
        damage.add(item.mesh().spriteAround(face, middle).grown(Breeze.REACH_PX));
    }
}
