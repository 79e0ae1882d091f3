package org.rowhome.citygen.plan;

import java.util.List;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Shape;

/** Ground between curbs, and the rails that are laid in it. */
public record Carriageway(long id, Shape shape, List<Strip> rails) implements Thing {
    @Override
    public Box bounds() {
        return Box.of(shape.envelope(), 0, 0).widened(rails.isEmpty() ? 0 : 48);
    }
}
