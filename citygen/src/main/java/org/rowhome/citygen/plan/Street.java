package org.rowhome.citygen.plan;

import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.ingest.feature.WayKind;

/** A street from one junction to the next. One-way traffic runs along {@code centre}. */
public record Street(long id, @Nullable String name, WayKind kind, Polyline centre, int widthTexels, boolean oneWay)
        implements Thing {
    @Override
    public Box bounds() {
        return Box.of(centre.envelope(), 0, 0).widened(widthTexels);
    }
}
