package org.rowhome.renderer.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.mesh.Vent;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.camera.Sun;

/**
 * A mesh as flat arrays, in the order that hides most soonest: higher layers before the faces that they lie on, then those
 * that cast shadows with gaps, then the solid ones.
 */
public final class PackedMesh {
    /** A face's numbers are X, H and Z of four corners, and then these. */
    public static final int NORMAL = 12;

    public static final int U = 15;
    public static final int V = 16;
    public static final int U_PER_X = 17;
    public static final int U_PER_Z = 18;
    public static final int V_PER_X = 19;
    public static final int V_PER_H = 20;
    public static final int V_PER_Z = 21;

    /** No corner is further than this from the first, along X, H and Z together. */
    public static final int SPAN = 22;

    public static final int NUMBERS = 23;

    /** A face's words. Pairs have x in the low half; the skin is a byte each of tone, layer and {@link Face.Kind}. */
    public static final int PLACE = 0;

    public static final int SIZE = 1;
    public static final int PERIOD = 2;
    public static final int PAINT = 3;
    public static final int SKIN = 4;
    public static final int WORDS = 5;

    private static final int OVERHEAD_BYTES = 256;
    private static final int GAPPED = 16;
    private static final int SOLID = 17;

    private static final Comparator<Face> HIGHEST_FIRST =
            (one, other) -> Float.compare(other.corners()[1], one.corners()[1]);

    private final Spot origin;
    private final Box bounds;
    private final List<Vent> vents;
    private final float[] numbers;
    private final int[] words;
    private final Tile[] tiles;
    private final int firstCasting;
    private final int firstSolid;
    private final int spriteReachPx;
    private boolean holdsWater;
    private @Nullable Silhouette silhouette;

    /** Needs no OpenGL, but cannot be drawn until {@link #placeTiles}. */
    PackedMesh(Mesh mesh) {
        List<Face> faces = mesh.faces();
        origin = mesh.origin();
        bounds = mesh.bounds();
        vents = List.copyOf(mesh.vents());
        numbers = new float[faces.size() * NUMBERS];
        words = new int[faces.size() * WORDS];
        tiles = new Tile[faces.size()];
        int[] next = new int[SOLID + 2];
        int[] groups = new int[faces.size()];
        for (int i = 0; i < groups.length; i++) {
            groups[i] = group(faces.get(i));
            next[groups[i] + 1]++;
        }
        for (int group = 1; group < next.length; group++) {
            next[group] += next[group - 1];
        }
        firstCasting = next[GAPPED];
        firstSolid = next[SOLID];
        // The camera is always above, so higher sprites tend to hide lower ones.
        List<Face> sprites = new ArrayList<>();
        for (int i = 0; i < groups.length; i++) {
            Face face = faces.get(i);
            if (face.mapping().kind() == Face.Kind.SPRITE) {
                sprites.add(face);
            } else {
                put(face, next[groups[i]]++);
            }
        }
        spriteReachPx = sprites.stream()
                .mapToInt(face -> (Math.max(face.tile().width(), face.tile().height()) + 1) / 2)
                .max()
                .orElse(0);
        sprites.sort(HIGHEST_FIRST);
        sprites.forEach(face -> put(face, next[group(face)]++));
    }

    public Spot origin() {
        return origin;
    }

    public Box bounds() {
        return bounds;
    }

    List<Vent> vents() {
        return vents;
    }

    public float[] numbers() {
        return numbers;
    }

    public int[] words() {
        return words;
    }

    public int firstCasting() {
        return firstCasting;
    }

    public int firstSolid() {
        return firstSolid;
    }

    /** How far beyond the bounds its sprites can show. */
    public int spriteReachPx() {
        return spriteReachPx;
    }

    public boolean holdsWater() {
        return holdsWater;
    }

    public boolean isSprite(int face) {
        return words[face * WORDS + SKIN] >> 16 == Face.Kind.SPRITE.ordinal();
    }

    /** The pixels of a sprite at rest, to within one. */
    public PixelRect spriteAround(int face, Vector3dc middle) {
        Tile tile = tiles[face];
        return new PixelRect(
                (int) Math.round(middle.x()) - tile.width() / 2,
                (int) Math.round(middle.y()) + tile.height() / 2 - tile.height(),
                tile.width(),
                tile.height());
    }

    /** Kept until the camera turns or the sun moves. */
    Silhouette silhouette(Projection projection, @Nullable Sun sun) {
        if (silhouette == null
                || !silhouette.projection().equals(projection)
                || !Objects.equals(silhouette.sun(), sun)) {
            silhouette = Silhouette.of(this, projection, sun);
        }
        return silhouette;
    }

    /** Differs from face to face, and not from view to view. */
    public int seed(int face) {
        int at = face * NUMBERS;
        return Float.floatToRawIntBits(numbers[at])
                + Float.floatToRawIntBits(numbers[at + 1]) * 31
                + Float.floatToRawIntBits(numbers[at + 2]) * 961;
    }

    public int count() {
        return tiles.length;
    }

    long bytes() {
        return OVERHEAD_BYTES + (long) count() * (NUMBERS + WORDS + 1) * Integer.BYTES;
    }

    void placeTiles(Atlas atlas) {
        Atlas.Slot slot = null;
        for (int face = 0; face < tiles.length; face++) {
            slot = slot != null && tiles[face].equals(tiles[face - 1]) ? slot : atlas.slot(tiles[face]);
            words[face * WORDS + PLACE] = slot.place();
            holdsWater |= slot.holdsWater();
        }
    }

    private static int group(Face face) {
        return !face.castsShadow()
                ? GAPPED - face.skin().layer()
                : face.mapping().kind() == Face.Kind.PATTERN ? SOLID : GAPPED;
    }

    private static float span(float[] corners) {
        float longest = 0;
        for (int at = 3; at < corners.length; at += 3) {
            float span = Math.abs(corners[at] - corners[0])
                    + Math.abs(corners[at + 1] - corners[1])
                    + Math.abs(corners[at + 2] - corners[2]);
            longest = span > longest ? span : longest;
        }
        return longest;
    }

    private void put(Face face, int index) {
        Face.Mapping map = face.mapping();
        int at = index * NUMBERS;
        System.arraycopy(face.corners(), 0, numbers, at, NORMAL);
        numbers[at + NORMAL] = face.normalX();
        numbers[at + NORMAL + 1] = face.normalH();
        numbers[at + NORMAL + 2] = face.normalZ();
        numbers[at + U] = map.u();
        numbers[at + V] = map.v();
        numbers[at + U_PER_X] = map.uPerX();
        numbers[at + U_PER_Z] = map.uPerZ();
        numbers[at + V_PER_X] = map.vPerX();
        numbers[at + V_PER_H] = map.vPerH();
        numbers[at + V_PER_Z] = map.vPerZ();
        numbers[at + SPAN] = span(face.corners());
        tiles[index] = face.tile();
        words[index * WORDS + SIZE] = face.tile().width() | face.tile().height() << 16;
        words[index * WORDS + PERIOD] = map.periodU() | map.periodV() << 16;
        words[index * WORDS + PAINT] = face.skin().paint();
        words[index * WORDS + SKIN] = (face.skin().tone() & 0xFF)
                | face.skin().layer() << 8
                | map.kind().ordinal() << 16;
    }
}
