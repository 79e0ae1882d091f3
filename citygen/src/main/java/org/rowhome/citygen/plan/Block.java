package org.rowhome.citygen.plan;

import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Shape;

/**
 * A block group: the land inside one closed curb, and all that stands on it.
 *
 * @param covers painted in order over the sidewalk paving, which lies under the whole block
 */
public record Block(long id, Shape curb, List<Cover> covers, List<Building> buildings, List<Prop> props)
        implements Thing {
    @Override
    public Box bounds() {
        return Box.of(curb.envelope(), 0, Grid.CURB_PX);
    }
}
