package org.rowhome.citygen.export.gltf;

import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Face;
import org.rowhome.citygen.mesh.Mesh;

/** Turns faces into textured triangles, doing ahead of time what the renderer's shaders do for each pixel. */
final class FaceBaker {
    /** glTF has no way to order faces in one plane, so each layer is lifted off the one below. */
    private static final double METRES_PER_LAYER = 0.002;
    /** More copies of a stamp in a line than this become one strip with a repeating texture. */
    private static final int MAX_SINGLE_STAMPS = 2;
    /** Keeps a sample at a stamp's edge inside it. */
    private static final double INSET_TEXELS = 0.02;

    private final Sheets sheets;
    private final Triangles triangles;
    private final Spot origin;
    private final Patch whole = new Patch();
    private final Patch line = new Patch();
    private final Patch single = new Patch();
    private final float[] normal = new float[3];
    private final float[] vertices = new float[Patch.MAX_CORNERS * Triangles.FLOATS_PER_VERTEX];

    /** The copies of a stamp that a face shows along one axis, in texels at full density. */
    private record Run(int axis, int period, int size, int first, int count) {
        static Run of(Patch face, int axis, int period, int tileSize) {
            int size = Math.min(period, tileSize);
            int first = (int) Math.floor((face.min(axis) + 0.25 - size) / period) + 1;
            int last = (int) Math.floor((face.max(axis) - 0.25) / period);
            return new Run(axis, period, size, first, last - first + 1);
        }

        int start(int copy) {
            return (first + copy) * period;
        }

        boolean cut(Patch piece, Patch from, int copy) {
            return piece.cutFrom(from, axis, start(copy), start(copy) + size);
        }
    }

    FaceBaker(Sheets sheets, Triangles triangles, Spot origin) {
        this.sheets = sheets;
        this.triangles = triangles;
        this.origin = origin;
    }

    void bake(Mesh mesh) {
        for (Face face : mesh.faces()) {
            load(face, mesh);
            switch (face.mapping().kind()) {
                case PATTERN -> repeating(sheets.pattern(face.skin()));
                case STAMP -> stamps(face, mesh.level());
                case SPRITE -> cards(face, mesh.level());
            }
        }
    }

    private void load(Face face, Mesh mesh) {
        boolean sprite = face.mapping().kind() == Face.Kind.SPRITE;
        double up = sprite ? face.normalH() : face.normalH() / Grid.TEXELS_PER_HEIGHT_PX;
        double length = Math.sqrt(face.normalX() * face.normalX() + up * up + face.normalZ() * face.normalZ());
        normal[0] = length == 0 ? 0 : (float) (face.normalX() / length);
        normal[1] = length == 0 ? 1 : (float) (up / length);
        normal[2] = length == 0 ? 0 : (float) (face.normalZ() / length);
        double lift = face.skin().layer() * METRES_PER_LAYER;
        int scale = 1 << mesh.level();
        float[] at = face.corners();
        Face.Mapping map = face.mapping();
        whole.corners = at[6] == at[9] && at[7] == at[10] && at[8] == at[11] ? 3 : 4;
        for (int i = 0; i < whole.corners; i++) {
            double x = at[i * 3] - at[0];
            double h = at[i * 3 + 1] - at[1];
            double z = at[i * 3 + 2] - at[2];
            int to = i * Patch.STRIDE;
            whole.values[to] = Metres.across((double) at[i * 3] + (mesh.origin().x() - origin.x())) + normal[0] * lift;
            whole.values[to + 1] = Metres.up(at[i * 3 + 1]) + normal[1] * lift;
            whole.values[to + 2] =
                    Metres.across((double) at[i * 3 + 2] + (mesh.origin().z() - origin.z())) + normal[2] * lift;
            whole.values[to + Patch.U] = (map.u() + map.uPerX() * x + map.uPerZ() * z) * scale;
            whole.values[to + Patch.V] = (map.v() + map.vPerX() * x + map.vPerH() * h + map.vPerZ() * z) * scale;
        }
    }

    private void repeating(Sheets.Slot slot) {
        Sheet sheet = slot.sheet();
        double startU = Math.floor(whole.values[Patch.U] / sheet.width()) * sheet.width();
        double startV = Math.floor(whole.values[Patch.V] / sheet.height()) * sheet.height();
        emit(whole, slot, Patch.U, startU, startV);
    }

    private void stamps(Face face, int level) {
        Tile tile = face.tile();
        Run columns = Run.of(whole, Patch.U, face.mapping().periodU() << level, tile.width() << level);
        Run rows = Run.of(whole, Patch.V, face.mapping().periodV() << level, tile.height() << level);
        boolean upright = rows.count() >= columns.count();
        Run along = upright ? rows : columns;
        Run across = upright ? columns : rows;
        if (across.count() <= 0) {
            return;
        }
        boolean strips = along.count() > MAX_SINGLE_STAMPS;
        Sheets.Slot slot = strips ? sheets.strip(face, level, upright, along.period()) : sheets.single(face, level);
        for (int i = 0; i < across.count(); i++) {
            if (!across.cut(line, whole, i)) {
                continue;
            }
            if (strips) {
                emit(line, slot, across.axis(), across.start(i), along.start(0));
                continue;
            }
            for (int j = 0; j < along.count(); j++) {
                if (along.cut(single, line, j)) {
                    emit(single, slot, Patch.U, columns.start(upright ? i : j), rows.start(upright ? j : i));
                }
            }
        }
    }

    /** Nothing in glTF turns to face the camera, so a sprite becomes cards that face the four home views. */
    private void cards(Face face, int level) {
        Sheets.Slot slot = sheets.card(face, level);
        int width = face.tile().width() << level;
        int height = face.tile().height() << level;
        // A texel of a sprite is a pixel of the home view: half a texel along each of two axes.
        double reach = Metres.across(width / 4.0);
        card(slot, width, height, new double[] {reach, 0, -reach}, new double[] {0, Metres.up(height / 2.0), 0});
        card(slot, width, height, new double[] {reach, 0, reach}, new double[] {0, Metres.up(height / 2.0), 0});
        if (normal[1] > 0.5) {
            double depth = Metres.across(height / 4.0);
            card(slot, width, height, new double[] {reach, 0, -reach}, new double[] {-depth, 0, -depth});
        }
    }

    private void card(Sheets.Slot slot, int width, int height, double[] right, double[] up) {
        double facing = 0;
        for (int axis = 0; axis < 3; axis++) {
            facing += normal[axis]
                    * (right[(axis + 1) % 3] * up[(axis + 2) % 3] - right[(axis + 2) % 3] * up[(axis + 1) % 3]);
        }
        // A card's back is lit with its normal reversed, so its front looks the way that it is lit.
        int turn = facing < 0 ? -1 : 1;
        single.corners = 4;
        for (int i = 0; i < 4; i++) {
            int u = i == 1 || i == 2 ? 1 : 0;
            int v = i / 2;
            for (int axis = 0; axis < 3; axis++) {
                single.values[i * Patch.STRIDE + axis] =
                        whole.values[axis] + (2 * u - 1) * turn * right[axis] + (2 * v - 1) * up[axis];
            }
            single.values[i * Patch.STRIDE + Patch.U] = u * width;
            single.values[i * Patch.STRIDE + Patch.V] = v * height;
        }
        emit(single, slot, Patch.U, 0, 0);
    }

    /** {@code axisX} is the patch's axis that runs along the sheet's rows; the slot's corner is at the two starts. */
    private void emit(Patch patch, Sheets.Slot slot, int axisX, double startX, double startY) {
        Sheet sheet = slot.sheet();
        int axisY = Patch.U + Patch.V - axisX;
        for (int i = 0; i < patch.corners; i++) {
            int from = i * Patch.STRIDE;
            int to = i * Triangles.FLOATS_PER_VERTEX;
            for (int axis = 0; axis < 3; axis++) {
                vertices[to + axis] = (float) patch.values[from + axis];
                vertices[to + 3 + axis] = normal[axis];
            }
            double x = slot.x() + inside(patch.values[from + axisX] - startX, slot.width());
            double y = slot.y() + inside(patch.values[from + axisY] - startY, slot.height());
            vertices[to + 6] = (float) (x / sheet.width());
            vertices[to + 7] = (float) (1 - y / sheet.height());
        }
        triangles.add(sheet, vertices, patch.corners);
    }

    private static double inside(double texels, int size) {
        if (size == Sheets.Slot.ENDLESS) {
            return texels;
        }
        if (size == 1) {
            return 0.5;
        }
        return texels < INSET_TEXELS ? INSET_TEXELS : texels > size - INSET_TEXELS ? size - INSET_TEXELS : texels;
    }
}
