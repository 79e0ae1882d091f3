package org.rowhome.citygen.model.figure;

import static org.rowhome.citygen.model.prop.Sculpt.point;

import java.util.List;
import org.rowhome.citygen.art.prop.Swatch;
import org.rowhome.citygen.mesh.Figure;
import org.rowhome.citygen.mesh.MeshBuilder;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.model.prop.Sculpt;
import org.rowhome.citygen.style.Ramp;

/**
 * A dog with its middle on the origin. Its breed sets its colour and the length of its legs.
 *
 * @param frame its place in a trot of four frames
 */
public record Dog(int breed, int headingDegrees, int frame) implements Figure {
    private static final List<Skin> COATS = List.of(
            Skin.of(Ramp.YELLOW),
            Skin.of(Ramp.WHITE).toned(1),
            Skin.of(Ramp.BRICK).toned(1),
            Skin.of(Ramp.IRON).toned(1),
            Skin.of(Ramp.WOOD).toned(1));
    private static final int[] SWINGS = {0, 2, 0, -2};

    public Dog {
        breed = Math.floorMod(breed, COATS.size());
        headingDegrees = Person.rounded(headingDegrees);
        frame = Math.floorMod(frame, SWINGS.length);
    }

    @Override
    public void build(MeshBuilder mesh) {
        model(Sculpt.at(mesh, 0, 0, 0, headingDegrees));
    }

    int collarPx() {
        return legPx() + 5;
    }

    private int legPx() {
        return breed == 1 || breed == 2 ? 3 : 5;
    }

    void model(Sculpt ground) {
        Skin coat = COATS.get(breed);
        Skin thin = coat.with(Swatch.UNLINED);
        int swing = SWINGS[frame];
        Body.shadow(ground, 2.5, 6);
        Sculpt belly = ground.moved(0, legPx(), 0);
        for (int leg = 0; leg < 4; leg++) {
            double u = leg % 2 * 2.6 - 1.3;
            double out = leg < 2 ? -3.5 : 3;
            belly.limb(
                    thin.toned(-2),
                    4,
                    point(u, -legPx(), out + (leg % 3 == 0 ? swing : -swing)),
                    point(u, 1, out),
                    0.6,
                    0.8);
        }
        belly.solid(
                coat,
                Sculpt.slab(2, -4.5, 4.5, 0.8, 0),
                Sculpt.slab(2.2, -5, 5, 0.8, 3),
                Sculpt.slab(1.4, -4.5, 4.5, 0.6, 4.5));
        belly.limb(thin, 4, point(0, 3.5, -4.5), point(swing * 0.8, 8, -6.5), 0.7, 0.5);
        belly.box(Skin.of(Ramp.RED).toned(1).with(Swatch.UNLINED), -2, 2, 4, 5, 2.5, 5.6);
        belly.box(coat, -1.8, 1.8, 5, 9, 3.2, 7);
        belly.box(thin.toned(1), -1, 1, 5, 7, 7, 9.5);
        belly.box(thin.toned(-3), -2.6, 2.6, 6, 9.3, 3.2, 4.6);
        if (ground.level() == 0) {
            belly.sprite(Skin.of(Ramp.IRON).toned(-4).with(Swatch.UNLINED).onLayer(1), 0, 7, 9.8);
        }
    }
}
