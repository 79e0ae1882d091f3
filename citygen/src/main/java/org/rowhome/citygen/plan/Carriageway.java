package org.rowhome.citygen.plan;

import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Shape;

/** Ground between curbs. */
public record Carriageway(long id, Shape shape) implements Thing {
    @Override
    public Box bounds() {
        return Box.of(shape.envelope(), 0, 0);
    }
}
