package org.rowhome.citygen.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;

/**
 * Open water, below the land. With carriageways and blocks it tiles the map.
 *
 * @param shores the stretches of its outline that have an embankment, with the water on their right
 * @param landings likewise, those where a low bridge comes ashore, and so the wall ends under the road
 */
public record Water(
        long id,
        Shape shape,
        List<Polyline> shores,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        List<Polyline> landings)
        implements Thing {
    public static final int LEVEL_PX = -24;
    private static final int SHORE_TEXELS = 48;

    @Override
    public Box bounds() {
        return Box.of(shape.envelope(), LEVEL_PX, Grid.CURB_PX + 4).widened(SHORE_TEXELS);
    }
}
