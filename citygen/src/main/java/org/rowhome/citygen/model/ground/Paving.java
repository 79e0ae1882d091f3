package org.rowhome.citygen.model.ground;

import org.rowhome.citygen.art.pattern.Courses;
import org.rowhome.citygen.art.pattern.Flecks;
import org.rowhome.citygen.art.pattern.Grit;
import org.rowhome.citygen.art.pattern.Herringbone;
import org.rowhome.citygen.art.pattern.Ripples;
import org.rowhome.citygen.art.pattern.Turf;
import org.rowhome.citygen.mesh.Skin;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.ingest.feature.Surface;

/** The skins of hard ground. */
final class Paving {
    static final Skin ASPHALT = Skin.of(Ramp.ASPHALT).with(Flecks.ASPHALT);
    static final Skin WHITE_PAINT =
            Skin.of(Ramp.WHITE).toned(-1).with(new Flecks(420, 3)).onLayer(Layer.PAINT);
    static final Skin WATER = Skin.of(Ramp.WATER).with(Ripples.RIPPLES).toned(-1);
    static final Skin GRAVEL = Skin.of(Ramp.STONE).toned(-2).with(Grit.GRAVEL);
    static final Skin FLAGS = Skin.of(Ramp.STONE).toned(-1).with(new Courses(14, 10, 7, 85, true));

    private Paving() {}

    static Skin of(Surface surface) {
        return switch (surface) {
            case ASPHALT -> ASPHALT;
            case CONCRETE -> Skin.of(Ramp.CONCRETE).toned(-1).with(new Courses(56, 56, 0, 100, false));
            case SETTS -> Skin.of(Ramp.GRANITE).toned(-1).with(new Courses(7, 5, 3, 90, true));
            case BRICK -> Skin.of(Ramp.BRICK).toned(-1).with(Herringbone.HERRINGBONE);
            case PAVERS -> Skin.of(Ramp.GRANITE).with(new Courses(12, 8, 6, 85, true));
            case GRAVEL -> GRAVEL;
            case EARTH -> Skin.of(Ramp.EARTH).with(Grit.DUST);
            case GRASS -> Skin.of(Ramp.GRASS).toned(-1).with(Turf.LAWN);
        };
    }

    static Skin sidewalk(Surface surface) {
        return surface == Surface.CONCRETE ? Skin.of(Ramp.SIDEWALK).with(Courses.SLABS) : of(surface);
    }
}
