package org.rowhome.renderer.pass;

import static org.rowhome.renderer.light.RoomField.CELLS;

import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.gl.Program;
import org.rowhome.renderer.gl.Rects;
import org.rowhome.renderer.gl.Texture;
import org.rowhome.renderer.gl.Variants;
import org.rowhome.renderer.light.RoomField;
import org.rowhome.sim.room.Spotlight;

/** Reads the surfaces; writes a room's own light inside it, and greying bands round it. */
public final class SpotlightPass implements AutoCloseable {
    private static final double LUMA_PER_STEP = 60;

    private final Variants variants = Shaders.of("rect.vert", "spotlight.frag");
    private final Rects rects = new Rects();
    private final Texture field = new Texture(Texture.Format.WORD, CELLS, CELLS + 1);
    private @Nullable RoomField measured;

    public void draw(View view, Staging staging, Spotlight room, Targets targets, Damage damage) {
        RoomField grid = RoomField.of(room);
        Envelope area = grid.area();
        if (!grid.equals(measured)) {
            measured = grid;
            field.write(0, 0, CELLS, CELLS, grid.distances());
        }
        field.write(0, CELLS, CELLS, 1, lightnesses(staging.city().style()));
        view.describeTo(reading(targets))
                .set("fieldPlace", new Vector3d(area.getMinX(), area.getMinY(), grid.cellTexels()))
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
