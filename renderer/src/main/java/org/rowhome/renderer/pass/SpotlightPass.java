package org.rowhome.renderer.pass;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.sim.room.Spotlight;

/** Reads the surfaces; writes a room's own light inside it, and greying bands round it. */
public final class SpotlightPass implements AutoCloseable {
    private static final int CELLS = 96;
    private static final int APRON_TEXELS = 64;
    private static final int DISTANCE_BIAS = 1 << 15;
    private static final double LUMA_PER_STEP = 60;

    private final Variants variants = Shaders.of("rect.vert", "spotlight.frag");
    private final Rects rects = new Rects();
    private final Texture field = new Texture(Texture.Format.WORD, CELLS, CELLS + 1);
    private List<Object> measured = List.of();

    public void draw(View view, Staging staging, Spotlight room, Targets targets, Damage damage) {
        Envelope area = room.outline().envelope();
        area.expandBy(APRON_TEXELS);
        double cell = Math.max(area.getWidth(), area.getHeight()) / (CELLS - 1);
        if (!List.of(room.outline(), room.lamps()).equals(measured)) {
            measured = List.of(room.outline(), room.lamps());
            field.write(0, 0, CELLS, CELLS, distances(room, area, cell));
        }
        field.write(0, CELLS, CELLS, 1, lightnesses(staging.city().style()));
        view.describeTo(reading(targets))
                .set("fieldPlace", new Vector3d(area.getMinX(), area.getMinY(), cell))
                .set(
                        "wave",
                        (float) room.entrance().x(),
                        (float) room.entrance().z(),
                        (float) room.revealedTexels(),
                        (float) room.dimming())
                .set("storey", room.floorPx(), room.ceilingPx())
                .set("toKey", staging.mood().sky().sun().key(staging.camera().angle()))
                .set("dimsSky", staging.mood().background() == null ? 1 : 0)
                .set("afterDark", staging.mood().hasLamps() ? 1 : 0);
        targets.room.clear();
        targets.room.beginFlat(0, 0, targets.width, targets.height);
        rects.draw(damage.inTargets());
    }

    public void warmUp(Targets targets) {
        reading(targets);
        rects.drawOnePixel(targets.room);
    }

    private Program reading(Targets targets) {
        return variants.with(Set.of())
                .set("surfaces", 0, targets.surfaces)
                .set("targetSize", targets.width, targets.height)
                .set("field", 1, field);
    }

    /** In eighths of a texel: to the outline in the low half, and to the nearest lamp in the high. */
    private static int[] distances(Spotlight room, Envelope area, double cell) {
        Shape outline = room.outline();
        List<LineSegment> walls = outline.edges().stream()
                .map(edge ->
                        new LineSegment(edge.from().toCoordinate(), edge.to().toCoordinate()))
                .toList();
        int[] distances = new int[CELLS * CELLS];
        for (int i = 0; i < distances.length; i++) {
            int row = i / CELLS;
            Coordinate at = new Coordinate(area.getMinX() + i % CELLS * cell, area.getMinY() + row * cell);
            double nearest = (DISTANCE_BIAS - 1) / 8.0;
            for (LineSegment wall : walls) {
                nearest = Math.min(nearest, wall.distance(at));
            }
            double square = (double) APRON_TEXELS * APRON_TEXELS * 4;
            for (Spot lamp : room.lamps()) {
                square =
                        Math.min(square, (lamp.x() - at.x) * (lamp.x() - at.x) + (lamp.z() - at.y) * (lamp.z() - at.y));
            }
            distances[i] = (DISTANCE_BIAS + (int) (8 * (outline.contains(at.x, at.y) ? -nearest : nearest)))
                    | (int) (8 * Math.sqrt(square)) << 16;
        }
        return distances;
    }

    /** How many steps each ramp is lighter than the grey that stands in for it, plus 8. */
    private static int[] lightnesses(Style style) {
        int[] lumas = style.ramps().values().stream()
                .mapToInt(ramp -> Integer.parseInt(ramp.get(Ramp.BASE_STEP), 16))
                .map(rgb -> ((rgb >> 16) + 2 * (rgb >> 8 & 255) + (rgb & 255)) / 4)
                .toArray();
        return IntStream.range(0, CELLS)
                .map(ramp -> 8
                        + (ramp < lumas.length
                                ? (int) Math.round((lumas[ramp] - lumas[Ramp.SLATE.ordinal()]) / LUMA_PER_STEP)
                                : 0))
                .toArray();
    }

    @Override
    public void close() {
        field.close();
        rects.close();
        variants.close();
    }
}
