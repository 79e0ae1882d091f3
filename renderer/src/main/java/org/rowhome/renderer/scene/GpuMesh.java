package org.rowhome.renderer.scene;

import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.renderer.gl.QuadBuffer;

/**
 * A mesh on the GPU, in the layout that {@code face.vert} reads. Its quads are sorted: those that cast solid shadows,
 * then those that cast shadows with gaps, then the rest.
 */
public record GpuMesh(QuadBuffer quads, Spot origin, Box bounds, int solidEnd, int castingEnd, int count) {
    static GpuMesh upload(Mesh mesh, Atlas atlas, QuadBuffer.Indices indices) {
        int count = mesh.faces().size();
        int[] words = new int[count * 2 * QuadBuffer.WORDS_PER_QUAD + QuadBuffer.PADDING_WORDS];
        int[] ends = new int[3];
        int next = 0;
        for (int group = 0; group < ends.length; group++) {
            for (Face face : mesh.faces()) {
                if (group(face) == group) {
                    putCorners(face, words, next * QuadBuffer.WORDS_PER_QUAD);
                    putSurface(face, atlas.place(face.tile()), words, (count + next) * QuadBuffer.WORDS_PER_QUAD);
                    next++;
                }
            }
            ends[group] = next;
        }
        return new GpuMesh(
                new QuadBuffer(words, count, indices), mesh.origin(), mesh.bounds(), ends[0], ends[1], count);
    }

    /** With an allowance for the driver's own records. */
    long bytes() {
        return 2048 + 2L * count * QuadBuffer.WORDS_PER_QUAD * Integer.BYTES;
    }

    private static int group(Face face) {
        return !face.castsShadow() ? 2 : face.mapping().kind() == Face.Kind.PATTERN ? 0 : 1;
    }

    private static void putCorners(Face face, int[] words, int at) {
        for (int corner = 0; corner < 4; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                words[at + corner * 4 + axis] = Float.floatToRawIntBits(face.corners()[corner * 3 + axis]);
            }
            if (face.mapping().kind() == Face.Kind.SPRITE) {
                Tile tile = face.tile();
                int right = (corner == 1 || corner == 2 ? tile.width() : 0) - tile.width() / 2;
                int down = tile.height() / 2 - (corner >= 2 ? tile.height() : 0);
                words[at + corner * 4 + 3] = 1 << 30 | (down + 4096) << 16 | (right + 4096);
            }
        }
    }

    private static void putSurface(Face face, int atlasPlace, int[] words, int at) {
        Face.Mapping map = face.mapping();
        float[] numbers = {
            face.normalX(),
            face.normalH(),
            face.normalZ(),
            map.u(),
            map.vPerX(),
            map.vPerH(),
            map.vPerZ(),
            map.v(),
            map.uPerX(),
            map.uPerZ()
        };
        for (int i = 0; i < numbers.length; i++) {
            words[at + i] = Float.floatToRawIntBits(numbers[i]);
        }
        words[at + 10] = (face.skin().tone() & 0xFF)
                | face.skin().layer() << 8
                | map.kind().ordinal() << 16;
        words[at + 12] = atlasPlace;
        words[at + 13] = face.tile().width() | face.tile().height() << 16;
        words[at + 14] = map.periodU() | map.periodV() << 16;
        words[at + 15] = face.skin().paint();
    }
}
