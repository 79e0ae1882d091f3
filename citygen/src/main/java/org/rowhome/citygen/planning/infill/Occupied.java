package org.rowhome.citygen.planning.infill;

import java.util.List;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Lines;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;

/** What is mapped in and round one cell, and so may not be built over. */
record Occupied(List<Shape> areas, List<Polyline> ways) {
    static final int CLEAR_OF_WAYS_TEXELS = Grid.texels(2.5);

    /** Whether a lot is free: a stretch of an edge, to a depth behind it. */
    boolean leaves(Edge edge, int from, int to, int depth) {
        Shape lot = Lines.rectangle(edge, from, to, -depth, 0);
        for (Shape area : areas) {
            if (area.meets(lot)) {
                return false;
            }
        }
        Shape wider = Lines.rectangle(
                edge,
                from - CLEAR_OF_WAYS_TEXELS,
                to + CLEAR_OF_WAYS_TEXELS,
                -depth - CLEAR_OF_WAYS_TEXELS,
                CLEAR_OF_WAYS_TEXELS);
        for (Polyline way : ways) {
            if (wider.meets(way)) {
                return false;
            }
        }
        return true;
    }
}
