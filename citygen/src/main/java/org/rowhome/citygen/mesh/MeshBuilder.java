package org.rowhome.citygen.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private static final double MIN_DOUBLE_AREA = 1e-3;

    private final Spot origin;
    private final int level;
    private final List<Face> faces = new ArrayList<>();
    private final List<Vent> vents = new ArrayList<>();
    private final Map<Drawing, Tile> tiles = new HashMap<>();
    private final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
    private final double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

    public MeshBuilder(Spot origin, int level) {
        this.origin = origin;
        this.level = level;
    }

    /** How many times the density is halved. Leave out what would be under {@code 1 << level} texels. */
    public int level() {
        return level;
    }

    /** The tile as it is at this level, where each of its texels covers {@code 1 << level} of the plan's. */
    public Tile tile(Drawing drawing) {
        Tile tile = tiles.get(drawing);
        if (tile == null) {
            tile = Tiles.of(drawing, level);
            tiles.put(drawing, tile);
        }
        return tile;
    }

    /** A convex polygon (X, H, Z for each corner) with a repeating pattern. */
    public void face(Skin skin, double... corners) {
        Tile tile = tile(skin.drawing());
        add(skin, tile, corners, Face.Kind.PATTERN, tile.width(), tile.height());
    }

    /** A convex polygon whose stamp starts at the first corner, runs towards the second, and repeats at a period. */
    public void stamp(Skin skin, int periodU, int periodV, double... corners) {
        add(skin, tile(skin.drawing()), corners, Face.Kind.STAMP, periodU, periodV);
    }

    /** A level surface that faces up. */
    public void floor(Skin skin, Shape shape, double heightPx) {
        if (isConvex(shape)) {
            Polyline ring = shape.rings().get(0);
            double[] corners = new double[3 * (ring.size() - 1)];
            Arrays.setAll(corners, i -> i % 3 == 0 ? ring.x(i / 3) : i % 3 == 1 ? heightPx : ring.z(i / 3));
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
        include(new double[] {
            centre[0] - reach,
            centre[1] - reach,
            centre[2] - reach,
            centre[0] + reach,
            centre[1] + reach,
            centre[2] + reach
        });
        var mapping = new Face.Mapping(Face.Kind.SPRITE, 0, 0, 0, 0, 0, 0, 0, tile.width(), tile.height());
        faces.add(new Face(corners, (float) normal[0], (float) normal[1], (float) normal[2], skin, tile, mapping));
    }

    public void vent(Vent vent) {
        vents.add(vent);
    }

    public Mesh build() {
        Box bounds = faces.isEmpty()
                ? new Box(origin.x(), 0, origin.z(), origin.x(), 0, origin.z())
                : Box.of(new Envelope(low[0], high[0], low[2], high[2]), (int) Math.floor(low[1]), (int)
                        Math.ceil(high[1]));
        return new Mesh(origin, level, faces, bounds, vents);
    }

    private void add(Skin skin, Tile tile, double[] corners, Face.Kind kind, int periodU, int periodV) {
        double[] normal = normal(corners, 1, corners.length / 3 - 1);
        double length = length(normal);
        if (length < MIN_DOUBLE_AREA) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            normal[axis] /= length;
        }
        TileAxes axes = TileAxes.of(kind, corners, normal, level);
        int size = MAX_FACE_TEXELS << Math.min(level, 12);
        // Nearly every face is one small quad.
        if (corners.length == 12 && length > 1 && include(corners) <= size) {
            faces.add(face(skin, tile, corners, 1, 3, normal, axes.mappingAt(corners, periodU, periodV)));
            return;
        }
        Slicer.slice(corners, size, piece -> {
            int last = piece.length / 3 - 1;
            for (int first = 1; first < last; first += 2) {
                int end = Math.min(first + 2, last);
                if (storedDoubleArea(piece, first, end, normal) >= MIN_DOUBLE_AREA) {
                    include(piece);
                    faces.add(face(skin, tile, piece, first, end, normal, axes.mappingAt(piece, periodU, periodV)));
                }
            }
        });
    }

    /** Of the corners 0, {@code first}, the next one and {@code end}. */
    private Face face(Skin skin, Tile tile, double[] at, int first, int end, double[] normal, Face.Mapping mapping) {
        int x = origin.x();
        int z = origin.z();
        int b = 3 * first;
        int d = 3 * end;
        float[] quad = {
            (float) (at[0] - x), (float) at[1], (float) (at[2] - z),
            (float) (at[b] - x), (float) at[b + 1], (float) (at[b + 2] - z),
            (float) (at[b + 3] - x), (float) at[b + 4], (float) (at[b + 5] - z),
            (float) (at[d] - x), (float) at[d + 1], (float) (at[d + 2] - z)
        };
        return new Face(quad, (float) normal[0], (float) normal[1], (float) normal[2], skin, tile, mapping);
    }

    private static boolean isConvex(Shape shape) {
        Polyline ring = shape.rings().get(0);
        for (int i = 1; i < ring.size(); i++) {
            int next = i % (ring.size() - 1) + 1;
            if ((long) (ring.x(i) - ring.x(i - 1)) * (ring.z(next) - ring.z(i))
                    >= (long) (ring.z(i) - ring.z(i - 1)) * (ring.x(next) - ring.x(i))) {
                return false;
            }
        }
        return shape.rings().size() == 1;
    }

    /** Slivers can collapse or turn over when their corners become floats. */
    private double storedDoubleArea(double[] piece, int first, int last, double[] facing) {
        double[] stored = new double[3 * last + 3];
        for (int i = 0; i < stored.length; i++) {
            stored[i] = (float) (piece[i] - (i % 3 == 0 ? origin.x() : i % 3 == 2 ? origin.z() : 0));
        }
        double[] normal = normal(stored, first, last);
        return normal[0] * facing[0] + normal[1] * facing[1] + normal[2] * facing[2];
    }

    /** Grows the bounds round a polygon, and gives its longest extent along an axis. */
    private double include(double[] corners) {
        double longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            double least = corners[axis];
            double most = least;
            // Math.min on doubles is a call in a short run, and this is the hottest loop of meshing.
            for (int i = axis + 3; i < corners.length; i += 3) {
                least = corners[i] < least ? corners[i] : least;
                most = corners[i] > most ? corners[i] : most;
            }
            low[axis] = least < low[axis] ? least : low[axis];
            high[axis] = most > high[axis] ? most : high[axis];
            longest = most - least > longest ? most - least : longest;
        }
        return longest;
    }

    /** Of the fan from corner 0 over the corners {@code first} to {@code last}; its length is twice the area. */
    private static double[] normal(double[] at, int first, int last) {
        double[] sum = new double[3];
        for (int a = first * 3; a < last * 3; a += 3) {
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

    private static double length(double[] vector) {
        return Math.sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
    }
}
