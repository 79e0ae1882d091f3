package org.rowhome.renderer.pass;

import static org.rowhome.renderer.scene.PackedMesh.NORMAL;
import static org.rowhome.renderer.scene.PackedMesh.NUMBERS;
import static org.rowhome.renderer.scene.PackedMesh.WORDS;

import java.util.stream.DoubleStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Sun;
import org.rowhome.renderer.gl.Quads;
import org.rowhome.renderer.scene.Item;
import org.rowhome.renderer.scene.PackedMesh;

/**
 * Projects faces onto a page, drops those that cannot show, and writes the rest as {@code face.vert} reads them. A vertex
 * shader would do this four times for each face, hidden ones too, and a software renderer runs it on one thread.
 */
final class FaceSetup {
    private static final int PATTERN = Face.Kind.PATTERN.ordinal();
    private static final int STAMP = Face.Kind.STAMP.ordinal();
    private static final int SPRITE = Face.Kind.SPRITE.ordinal();
    private static final int SUBPIXEL_BITS = 8;
    private static final int SUBPIXELS = 1 << SUBPIXEL_BITS;
    private static final double DEPTH_PER_LAYER = 3.0 / View.DEPTH_STEPS;
    /** An actor's shadow lies this far above its feet, clear of paint on the road. */
    private static final double SHADOW_LIFT_PX = 1;

    private final Quads quads;
    private final int[] out;
    private final Page page;
    private final Manner manner;
    private final Breeze breeze;
    private final Damage damage;
    private final Matrix3d toPixels;
    private final Matrix3d toPlan;

    /** The most that a step along one axis of the plan moves a point across or down. */
    private final double pixelsPerUnit;

    /** Of the page's part, in subpixels: its first and last pixel centres. */
    private final int left;

    private final int top;
    private final int right;
    private final int bottom;

    // The mesh's origin on the page: whole pixels, which never enter a rounded sum, and what is left.
    private int wholeX;
    private int wholeY;
    private final Vector3d fraction = new Vector3d();

    // The face's corners: exactly, from the whole origin, and rounded to subpixels of the page.
    private final double[] xs = new double[4];
    private final double[] ys = new double[4];
    private final double[] depths = new double[4];
    private final double[] heights = new double[4];
    private final int[] subXs = new int[4];
    private final int[] subYs = new int[4];
    // How its depth changes from pixel to pixel.
    private double slopeX;
    private double slopeY;

    /** Faces that miss the damage are dropped too. */
    FaceSetup(Quads quads, Page page, Manner manner, Breeze breeze, Damage damage) {
        this.quads = quads;
        this.page = page;
        this.manner = manner;
        this.breeze = breeze;
        this.damage = damage;
        out = quads.words();
        toPixels = new Matrix3d(page.projection().toPixels());
        toPlan = new Matrix3d(page.projection().toPlan());
        pixelsPerUnit = DoubleStream.of(
                        toPixels.m00, toPixels.m10, toPixels.m20, toPixels.m01, toPixels.m11, toPixels.m21)
                .map(Math::abs)
                .max()
                .orElseThrow();
        PixelRect window = page.window();
        left = window.left() * SUBPIXELS + SUBPIXELS / 2;
        top = window.top() * SUBPIXELS + SUBPIXELS / 2;
        right = window.right() * SUBPIXELS - SUBPIXELS / 2;
        bottom = window.bottom() * SUBPIXELS - SUBPIXELS / 2;
    }

    /** A run of an item's faces. */
    void add(Item item, int first, int end) {
        if (first == end || !item.cover().overlaps(page.part()) || !damage.touches(item.cover())) {
            return;
        }
        place(item);
        float[] numbers = item.mesh().numbers();
        int[] words = item.mesh().words();
        Ramp flash = manner.flashes().get(item.thing());
        int own = item.tag() | (flash == null ? 0 : flash.ordinal() + 1) << 8;
        for (int face = first; face < end; face++) {
            int at = face * NUMBERS;
            int skin = words[face * WORDS + PackedMesh.SKIN];
            boolean shows = skin >> 16 == SPRITE
                    ? placeSprite(item, face)
                    : facesEye(numbers[at + NORMAL], numbers[at + NORMAL + 1], numbers[at + NORMAL + 2])
                            && placeCorners(item, at);
            if (shows) {
                putCorners(item, skin >> 8 & 15);
                putMapping(numbers, at, skin >> 16);
                putSkin(item.mesh(), face, own);
                quads.add();
            }
        }
    }

    /** An item's solid faces, for a program that needs only their depth. */
    void addSolids(Item item) {
        place(item);
        float[] numbers = item.mesh().numbers();
        for (int at = item.mesh().firstSolid() * NUMBERS; at < numbers.length; at += NUMBERS) {
            if (facesEye(numbers[at + NORMAL], numbers[at + NORMAL + 1], numbers[at + NORMAL + 2])
                    && placeCorners(item, at)) {
                putCorners(item, 0);
                quads.add();
            }
        }
    }

    /** An actor's solid faces, flattened along the sun's rays onto the ground that it stands on. */
    void addShadow(Item item, Sun sun) {
        PixelRect reach = item.shadowReach(page.projection(), sun);
        if (!reach.overlaps(page.part()) || !damage.touches(reach)) {
            return;
        }
        place(item);
        float[] numbers = item.mesh().numbers();
        facesEye(0, 1, 0);
        for (int at = item.mesh().firstSolid() * NUMBERS; at < numbers.length; at += NUMBERS) {
            if (numbers[at + NORMAL + 1]
                    > numbers[at + NORMAL] * sun.shadowXPerPx() + numbers[at + NORMAL + 2] * sun.shadowZPerPx()) {
                for (int corner = 0; corner < 4; corner++) {
                    float h = numbers[at + corner * 3 + 1];
                    project(
                            corner,
                            numbers[at + corner * 3] + h * sun.shadowXPerPx(),
                            SHADOW_LIFT_PX,
                            numbers[at + corner * 3 + 2] + h * sun.shadowZPerPx());
                    round(corner, xs[corner], ys[corner]);
                }
                if (coversAPixel()) {
                    putCorners(item, 0);
                    quads.add();
                }
            }
        }
    }

    private void place(Item item) {
        toPixels.transform(item.origin(), fraction)
                .sub(manner.slip().right(), manner.slip().down(), page.lowestDepth());
        wholeX = (int) Math.floor(fraction.x);
        wholeY = (int) Math.floor(fraction.y);
        fraction.sub(wholeX, wholeY, 0);
        wholeX -= page.rect().left();
        wholeY -= page.rect().top();
    }

    private boolean facesEye(double x, double h, double z) {
        double towards = x * toPlan.m20 + h * toPlan.m21 + z * toPlan.m22;
        if (towards <= 1e-5) {
            return false;
        }
        slopeX = -(x * toPlan.m00 + h * toPlan.m01 + z * toPlan.m02) / towards;
        slopeY = -(x * toPlan.m10 + h * toPlan.m11 + z * toPlan.m12) / towards;
        return true;
    }

    private boolean placeCorners(Item item, int at) {
        float[] numbers = item.mesh().numbers();
        float ceiling = item.lowers(at / NUMBERS) ? item.cutPx() : Float.MAX_VALUE;
        boolean wobbles = manner.jitterPx() > 0 && item.isActor();
        boolean belowCut = false;
        for (int corner = 0; corner < 4; corner++) {
            float x = numbers[at + corner * 3];
            float h = numbers[at + corner * 3 + 1] < ceiling ? numbers[at + corner * 3 + 1] : ceiling;
            float z = numbers[at + corner * 3 + 2];
            belowCut |= h <= item.cutPx();
            project(corner, x, h, z);
            if (corner == 0 && !wobbles && isFarOff(numbers[at + PackedMesh.SPAN])) {
                return false;
            }
            if (wobbles) {
                round(
                        corner,
                        xs[corner] + manner.wobble(item, x, h, z, 0),
                        ys[corner] + manner.wobble(item, x, h, z, 1));
            } else {
                round(corner, xs[corner], ys[corner]);
            }
        }
        return belowCut && coversAPixel();
    }

    /** Most of a mesh's faces miss the page, and their first corner is enough to tell. */
    private boolean isFarOff(double span) {
        double reach = (span * pixelsPerUnit + 1) * SUBPIXELS;
        double x = (xs[0] + wholeX) * SUBPIXELS;
        double y = (ys[0] + wholeY) * SUBPIXELS;
        return x + reach < left || x - reach > right || y + reach < top || y - reach > bottom;
    }

    private boolean placeSprite(Item item, int face) {
        float[] numbers = item.mesh().numbers();
        int[] words = item.mesh().words();
        int at = face * NUMBERS;

        int width = words[face * WORDS + PackedMesh.SIZE] & 0xFFFF;
        int height = words[face * WORDS + PackedMesh.SIZE] >> 16;
        project(0, numbers[at], numbers[at + 1], numbers[at + 2]);
        if (isFarOff((width + height + Breeze.REACH_PX) / pixelsPerUnit)) {
            return false;
        }
        int x = floor(xs[0] + 0.5) + breeze.sway(item.mesh(), face) - width / 2;
        int y = floor(ys[0] + 0.5) + height / 2;
        for (int corner = 0; corner < 4; corner++) {
            xs[corner] = corner == 1 || corner == 2 ? x + width : x;
            ys[corner] = corner >= 2 ? y - height : y;
            depths[corner] = depths[0];
            heights[corner] = heights[0];
            round(corner, xs[corner], ys[corner]);
        }
        slopeX = 0;
        slopeY = 0;
        return heights[0] <= item.cutPx() && coversAPixel();
    }

    private void project(int corner, double x, double h, double z) {
        xs[corner] = toPixels.m00 * x + toPixels.m10 * h + toPixels.m20 * z + fraction.x;
        ys[corner] = toPixels.m01 * x + toPixels.m11 * h + toPixels.m21 * z + fraction.y;
        depths[corner] = toPixels.m02 * x + toPixels.m12 * h + toPixels.m22 * z + fraction.z;
        heights[corner] = h;
    }

    /** As the rasteriser would. */
    private void round(int corner, double x, double y) {
        subXs[corner] = floor(x * SUBPIXELS + 0.5) + wholeX * SUBPIXELS;
        subYs[corner] = floor(y * SUBPIXELS + 0.5) + wholeY * SUBPIXELS;
    }

    private boolean coversAPixel() {
        int firstX = firstCentre(subXs, left);
        int lastX = lastCentre(subXs, right);
        if (firstX > lastX) {
            return false;
        }
        int firstY = firstCentre(subYs, top);
        int lastY = lastCentre(subYs, bottom);
        int x = page.rect().left();
        int y = page.rect().top();
        return firstY <= lastY && damage.touches(x + firstX, y + firstY, x + lastX, y + lastY);
    }

    /** The first pixel whose centre the corners reach, from a limit on. */
    private static int firstCentre(int[] at, int limit) {
        int low = Math.max(limit, Math.min(Math.min(at[0], at[1]), Math.min(at[2], at[3])));
        return (low + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS;
    }

    private static int lastCentre(int[] at, int limit) {
        int high = Math.min(limit, Math.max(Math.max(at[0], at[1]), Math.max(at[2], at[3])));
        return (high - SUBPIXELS / 2) >> SUBPIXEL_BITS;
    }

    private void putCorners(Item item, int layer) {
        double perDepth = 2.0 / page.depthRange();
        for (int corner = 0, at = quads.cornersAt(); corner < 4; corner++, at += 4) {
            // Rounding has slid the corner over the picture, and it must stay in its plane.
            double slid = ((double) floor(xs[corner] * SUBPIXELS + 0.5) / SUBPIXELS - xs[corner]) * slopeX
                    + ((double) floor(ys[corner] * SUBPIXELS + 0.5) / SUBPIXELS - ys[corner]) * slopeY;
            out[at] = subXs[corner];
            out[at + 1] = subYs[corner];
            out[at + 2] = bits((depths[corner] + slid + layer * DEPTH_PER_LAYER) * perDepth - 1);
            out[at + 3] = bits(heights[corner] - item.cutPx());
        }
    }

    /** The tile's coordinates at one pixel's centre, and their change from pixel to pixel. */
    private void putMapping(float[] numbers, int at, int kind) {
        double u = numbers[at + PackedMesh.U];
        double v = numbers[at + PackedMesh.V] - numbers[at + PackedMesh.V_PER_H] * (numbers[at + 1] - heights[0]);
        double uRight = 1;
        double uDown = 0;
        double vRight = 0;
        double vDown = -1;
        if (kind != SPRITE) {
            double uIn = alongU(numbers, at, toPlan.m20, toPlan.m22);
            double vIn = alongV(numbers, at, toPlan.m20, toPlan.m21, toPlan.m22);
            uRight = alongU(numbers, at, toPlan.m00, toPlan.m02) + uIn * slopeX;
            uDown = alongU(numbers, at, toPlan.m10, toPlan.m12) + uIn * slopeY;
            vRight = alongV(numbers, at, toPlan.m00, toPlan.m01, toPlan.m02) + vIn * slopeX;
            vDown = alongV(numbers, at, toPlan.m10, toPlan.m11, toPlan.m12) + vIn * slopeY;
        }
        if (kind == STAMP && Math.abs(uDown) < 1e-4) {
            // An upright stamp starts on a whole pixel, so that all its copies come out alike.
            u += uRight * (xs[0] - Math.floor(xs[0] + 0.5));
        }
        boolean even = kind == PATTERN && manner.squareOn();
        double uScale = even ? evenScale(uRight, uDown) : 1;
        double vScale = even ? evenScale(vRight, vDown) : 1;
        int anchorX = floor(xs[0]);
        int anchorY = floor(ys[0]);
        double toX = anchorX + 0.5 - xs[0];
        double toY = anchorY + 0.5 - ys[0];
        int to = quads.faceAt();
        out[to] = bits((u + uRight * toX + uDown * toY) * uScale);
        out[to + 1] = bits((v + vRight * toX + vDown * toY) * vScale);
        out[to + 2] = bits(anchorX + wholeX + 0.5);
        out[to + 3] = bits(anchorY + wholeY + 0.5);
        out[to + 4] = bits(uRight * uScale);
        out[to + 5] = bits(vRight * vScale);
        out[to + 6] = bits(uDown * uScale);
        out[to + 7] = bits(vDown * vScale);
    }

    private static double alongU(float[] numbers, int at, double x, double z) {
        return numbers[at + PackedMesh.U_PER_X] * x + numbers[at + PackedMesh.U_PER_Z] * z;
    }

    private static double alongV(float[] numbers, int at, double x, double h, double z) {
        return numbers[at + PackedMesh.V_PER_X] * x
                + numbers[at + PackedMesh.V_PER_H] * h
                + numbers[at + PackedMesh.V_PER_Z] * z;
    }

    /** Stretches a pattern a little, so that one texel is one pixel and its joints are even. */
    private static double evenScale(double right, double down) {
        double texelsPerPixel = Math.abs(right) > Math.abs(down) ? Math.abs(right) : Math.abs(down);
        return texelsPerPixel > 0.55 && texelsPerPixel < 1.8 ? 1 / texelsPerPixel : 1;
    }

    private void putSkin(PackedMesh mesh, int face, int own) {
        float[] numbers = mesh.numbers();
        int[] words = mesh.words();
        int at = face * NUMBERS;
        int first = face * WORDS;
        int to = quads.faceAt() + 8;
        int skin = words[first + PackedMesh.SKIN];
        out[to] = words[first + PackedMesh.PLACE];
        out[to + 1] = words[first + PackedMesh.SIZE];
        out[to + 2] = words[first + PackedMesh.PERIOD];
        out[to + 3] = words[first + PackedMesh.PAINT];
        out[to + 4] = facing(
                numbers[at + NORMAL], numbers[at + NORMAL + 1] / Grid.TEXELS_PER_HEIGHT_PX, numbers[at + NORMAL + 2]);
        out[to + 5] = skin >> 16 == PATTERN ? 0 : mesh.seed(face) + (own & 255);
        out[to + 6] = own | (skin >> 16) << 16 | skin << 24;
        out[to + 7] = bits(heights[0]);
    }

    /** The normal and its share of the key light, in the bits where {@code surface.glsl} keeps them. */
    private int facing(double x, double up, double z) {
        double scale = 15 / (Math.abs(x) + (up > 0 ? up : 0) + Math.abs(z) + 1e-9);
        int normal = (int) ((x + z) * scale + 15.5) | (int) ((x - z) * scale + 15.5) << 5;
        double key = manner.toKey().dot(x, up, z) / Math.sqrt(x * x + up * up + z * z + 1e-9);
        return normal << 10 | (int) (key * 30 + 32) << 26;
    }

    /** Math.floor is a slow call without the optimising compiler. */
    private static int floor(double number) {
        int whole = (int) number;
        return whole > number ? whole - 1 : whole;
    }

    private static int bits(double number) {
        return Float.floatToRawIntBits((float) number);
    }
}
