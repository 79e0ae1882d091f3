package org.rowhome.citygen.mesh;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import org.rowhome.citygen.art.Drawing;
import org.rowhome.citygen.art.Tile;
import org.rowhome.citygen.art.Tiles;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;

/** Collects faces given in the plan's coordinates. */
public final class MeshBuilder {
    private static final int MAX_FACE_TEXELS = 2048;
    private static final int USUAL_FACES = 96;
    private static final double MIN_DOUBLE_AREA = 1e-3;

    private final Spot origin;
    private final int level;
    private final List<Face> faces = new ArrayList<>(USUAL_FACES);
    private final List<Vent> vents = new ArrayList<>();
    private final TileAxes axes;
    private final int longestTexels;
    private @Nullable Drawing lastDrawing;
    private @Nullable Tile lastTile;
    private final Span acrossX = new Span();
    private final Span up = new Span();
    private final Span acrossZ = new Span();

    /** The bounds along one axis. Math.min on doubles is a call in a short run, and this is the hottest code of meshing. */
    private static final class Span {
        double low = Double.MAX_VALUE;
        double high = -Double.MAX_VALUE;

        /** Gives the extent of the four. */
        double include(double a, double b, double c, double d) {
            double least = a < b ? a : b;
            double most = a < b ? b : a;
            least = c < least ? c : least;
            most = c > most ? c : most;
            least = d < least ? d : least;
            most = d > most ? d : most;
            include(least, most);
            return most - least;
        }

        void include(double least, double most) {
            low = least < low ? least : low;
            high = most > high ? most : high;
        }
    }

    public MeshBuilder(Spot origin, int level) {
        this.origin = origin;
        this.level = level;
        axes = new TileAxes(level);
        longestTexels = MAX_FACE_TEXELS << Math.min(level, 12);
    }

    /** How many times the density is halved. Leave out what would be under {@code 1 << level} texels. */
    public int level() {
        return level;
    }

    /** The tile as it is at this level, where each of its texels covers {@code 1 << level} of the plan's. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut: faces in a row mostly share one object.
    public Tile tile(Drawing drawing) {
        if (lastTile == null || drawing != lastDrawing) {
            lastTile = Tiles.of(drawing, level);
            lastDrawing = drawing;
        }
        return lastTile;
    }

    /** A convex polygon (X, H, Z for each corner) with a repeating pattern. */
    public void face(Skin skin, double... corners) {
        Tile tile = tile(skin.drawing());
        axes.repeat(Face.Kind.PATTERN, tile.width(), tile.height());
        add(skin, tile, corners);
    }

    /** A convex polygon whose stamp starts at the first corner, runs towards the second, and repeats at a period. */
    public void stamp(Skin skin, int periodU, int periodV, double... corners) {
        axes.repeat(Face.Kind.STAMP, periodU, periodV);
        add(skin, tile(skin.drawing()), corners);
    }

    /** A level surface that faces up. */
    public void floor(Skin skin, Shape shape, double heightPx) {
        if (shape.isConvex()) {
            Polyline ring = shape.rings().getFirst();
            double[] corners = new double[3 * (ring.size() - 1)];
            for (int i = 0; i < ring.size() - 1; i++) {
                corners[3 * i] = ring.x(i);
                corners[3 * i + 1] = heightPx;
                corners[3 * i + 2] = ring.z(i);
            }
            face(skin, corners);
            return;
        }
        Geometry triangles = PolygonTriangulator.triangulate(shape.toPolygon());
        for (int i = 0; i < triangles.getNumGeometries(); i++) {
            Coordinate[] at = triangles.getGeometryN(i).getCoordinates();
            face(skin, at[0].x, heightPx, at[0].y, at[1].x, heightPx, at[1].y, at[2].x, heightPx, at[2].y);
        }
    }

    /** A drawing that always faces the camera, centred on a point, and lit as if it faced {@code normal}. */
    public void sprite(Skin skin, double[] centre, double[] normal) {
        Tile tile = tile(skin.drawing());
        float x = (float) (centre[0] - origin.x());
        float h = (float) centre[1];
        float z = (float) (centre[2] - origin.z());
        float[] corners = {x, h, z, x, h, z, x, h, z, x, h, z};
        int reach = (Math.max(tile.width(), tile.height()) / 2 + 1) << level;
        acrossX.include(centre[0] - reach, centre[0] + reach);
        up.include(centre[1] - reach, centre[1] + reach);
        acrossZ.include(centre[2] - reach, centre[2] + reach);
        var mapping = new Face.Mapping(Face.Kind.SPRITE, 0, 0, 0, 0, 0, 0, 0, tile.width(), tile.height());
        faces.add(new Face(corners, (float) normal[0], (float) normal[1], (float) normal[2], skin, tile, mapping));
    }

    public void vent(Vent vent) {
        vents.add(vent);
    }

    public Mesh build() {
        Box bounds = faces.isEmpty()
                ? new Box(origin.x(), 0, origin.z(), origin.x(), 0, origin.z())
                : Box.of(
                        new Envelope(acrossX.low, acrossX.high, acrossZ.low, acrossZ.high),
                        (int) Math.floor(up.low),
                        (int) Math.ceil(up.high));
        return new Mesh(origin, level, faces, bounds, vents);
    }

    private void add(Skin skin, Tile tile, double[] corners) {
        if (corners.length < 9 || corners.length > 12 || !addQuad(skin, tile, corners)) {
            addSliced(skin, tile, corners);
        }
    }

    /** Nearly every face is one small quad or triangle. False if this one is too large or too thin to be added as it is. */
    private boolean addQuad(Skin skin, Tile tile, double[] at) {
        // The cross product of the diagonals.
        double x0 = at[6] - at[0];
        double h0 = at[7] - at[1];
        double z0 = at[8] - at[2];
        int last = at.length - 3;
        double x1 = at[last] - at[3];
        double h1 = at[last + 1] - at[4];
        double z1 = at[last + 2] - at[5];
        double x = h0 * z1 - z0 * h1;
        double h = z0 * x1 - x0 * z1;
        double z = x0 * h1 - h0 * x1;
        double length = Math.sqrt(x * x + h * h + z * z);
        if (length <= 1) {
            return length < MIN_DOUBLE_AREA;
        }
        if (include(at, 3, last) > longestTexels) {
            return false;
        }
        x /= length;
        h /= length;
        z /= length;
        axes.layOn(at, x, h, z);
        faces.add(new Face(
                stored(at, 3, last), (float) x, (float) h, (float) z, skin, tile, axes.mappingAt(at[0], at[1], at[2])));
        return true;
    }

    private void addSliced(Skin skin, Tile tile, double[] corners) {
        double[] normal = normal(corners);
        double length = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        if (length < MIN_DOUBLE_AREA) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] /= length;
        }
        axes.layOn(corners, normal[0], normal[1], normal[2]);
        Slicer.slice(corners, longestTexels, piece -> {
            int last = piece.length - 3;
            for (int second = 3; second < last; second += 6) {
                int third = second + 3;
                int fourth = Math.min(second + 6, last);
                // Half of a sliver can turn over when its corners become floats, and is then left out.
                boolean firstTurns = fourth > third && doubleArea(stored(piece, second, third), normal) < 0;
                boolean secondTurns = fourth > third && doubleArea(stored(piece, third, fourth), normal) < 0;
                int from = firstTurns ? third : second;
                int to = secondTurns && !firstTurns ? third : fourth;
                float[] quad = stored(piece, from, to);
                if (doubleArea(quad, normal) >= MIN_DOUBLE_AREA) {
                    include(piece, from, to);
                    faces.add(new Face(
                            quad,
                            (float) normal[0],
                            (float) normal[1],
                            (float) normal[2],
                            skin,
                            tile,
                            axes.mappingAt(piece[0], piece[1], piece[2])));
                }
            }
        });
    }

    /** The first corner, the one at index {@code b}, the next and the one at {@code d}, from the origin. */
    private float[] stored(double[] at, int b, int d) {
        double x = origin.x();
        double z = origin.z();
        return new float[] {
            (float) (at[0] - x), (float) at[1], (float) (at[2] - z),
            (float) (at[b] - x), (float) at[b + 1], (float) (at[b + 2] - z),
            (float) (at[b + 3] - x), (float) at[b + 4], (float) (at[b + 5] - z),
            (float) (at[d] - x), (float) at[d + 1], (float) (at[d + 2] - z)
        };
    }

    /** Grows the bounds round the same four corners, and gives their longest extent along an axis. */
    private double include(double[] at, int b, int d) {
        double x = acrossX.include(at[0], at[b], at[b + 3], at[d]);
        double h = up.include(at[1], at[b + 1], at[b + 4], at[d + 1]);
        double z = acrossZ.include(at[2], at[b + 2], at[b + 5], at[d + 2]);
        return x > h && x > z ? x : h > z ? h : z;
    }

    private static double doubleArea(float[] quad, double[] facing) {
        double[] at = new double[quad.length];
        for (int i = 0; i < at.length; i++) {
            at[i] = quad[i];
        }
        double[] normal = normal(at);
        return normal[0] * facing[0] + normal[1] * facing[1] + normal[2] * facing[2];
    }

    /** Of a polygon; its length is twice the area. */
    private static double[] normal(double[] at) {
        double[] sum = new double[3];
        for (int a = 3; a < at.length - 3; a += 3) {
            double x0 = at[a] - at[0];
            double h0 = at[a + 1] - at[1];
            double z0 = at[a + 2] - at[2];
            double x1 = at[a + 3] - at[0];
            double h1 = at[a + 4] - at[1];
            double z1 = at[a + 5] - at[2];
            sum[0] += h0 * z1 - z0 * h1;
            sum[1] += z0 * x1 - x0 * z1;
            sum[2] += x0 * h1 - h0 * x1;
        }
        return sum;
    }
}
