package org.rowhome.citygen.plan;

import java.util.Collections;
import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.ingest.feature.WayKind;

/**
 * The deck, parapets and supports of a raised street, railway or path, or of a ramp up to one.
 *
 * @param heightsPx of the deck at each vertex of {@code centre}
 * @param widthTexels between the parapets, sidewalks included
 * @param build what holds it up
 * @param piers how far along the centre each one stands
 * @param gaps stretches where a parapet is left out, because another deck joins there
 */
public record Bridge(
        long id,
        WayKind kind,
        Polyline centre,
        List<Integer> heightsPx,
        int widthTexels,
        int sidewalkTexels,
        Build build,
        List<Integer> piers,
        List<Gap> gaps)
        implements Thing {
    public static final int PARAPET_PX = 18;

    /** What holds a deck up. Arches are for water, where nothing needs the headroom beside a pier. */
    public enum Build {
        EMBANKMENT,
        GIRDERS,
        ARCHES
    }

    public boolean solid() {
        return build == Build.EMBANKMENT;
    }

    /** A stretch of one side, by distance along the centre. */
    public record Gap(boolean right, int from, int to) {}

    public Route route() {
        return new Route(centre, heightsPx);
    }

    @Override
    public Box bounds() {
        return Box.of(centre.envelope(), Water.LEVEL_PX, Collections.max(heightsPx) + PARAPET_PX + Grid.CURB_PX)
                .widened(widthTexels + 16);
    }
}
