package org.rowhome.renderer.scene;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;

/**
 * The pixels that a mesh and its shadow on the ground cover, counted from its origin's. For a person they are a third of
 * those that its box can reach.
 */
record Silhouette(Projection projection, @Nullable Sun sun, PixelRect body, PixelRect shadow) {
    static Silhouette of(PackedMesh mesh, Projection projection, @Nullable Sun sun) {
        Envelope body = new Envelope();
        Envelope shadow = new Envelope();
        float[] numbers = mesh.numbers();
        for (int face = 0; face < mesh.count(); face++) {
            int first = face * PackedMesh.NUMBERS;
            if (mesh.isSprite(face)) {
                Vector3d middle = projection.project(numbers[first], numbers[first + 1], numbers[first + 2]);
                PixelRect sprite = mesh.spriteAround(face, middle);
                body.expandToInclude(sprite.left(), sprite.top());
                body.expandToInclude(sprite.right(), sprite.bottom());
                continue;
            }
            for (int at = first; at < first + PackedMesh.NORMAL; at += 3) {
                float h = numbers[at + 1];
                include(body, projection.project(numbers[at], h, numbers[at + 2]));
                if (sun != null) {
                    include(
                            shadow,
                            projection.project(
                                    numbers[at] + h * sun.shadowXPerPx(), 0, numbers[at + 2] + h * sun.shadowZPerPx()));
                }
            }
        }
        return new Silhouette(projection, sun, PixelRect.around(body), PixelRect.around(shadow));
    }

    private static void include(Envelope pixels, Vector3d point) {
        pixels.expandToInclude(point.x, point.y);
    }
}
