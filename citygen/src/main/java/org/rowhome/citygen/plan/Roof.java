package org.rowhome.citygen.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.rowhome.ingest.feature.RoofShape;

/**
 * The form of a roof. It rises from the elevation's eave to its height.
 *
 * @param gables the walls that go on up to the roof, where the others end at an eave
 * @param mainWall the wall that the main slope faces
 * @param spanTexels from a wall to the ridge, seen from above; what lies farther in is flat
 * @param overhangTexels how far the eaves stand out from the walls
 * @param depthTexels how far back from the main wall the roof goes, before a flat wing; 0 if there is no wing
 * @param lowWing whether that wing is a storey lower than the rest
 */
public record Roof(
        RoofShape shape,
        List<Integer> gables,
        int mainWall,
        int spanTexels,
        int overhangTexels,
        int depthTexels,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        boolean lowWing) {
    /** The steep, lower slope of a mansard. */
    public static final int MANSARD_TEXELS = 14;

    public static final int MANSARD_PX = 56;
    public static final Roof FLAT = new Roof(RoofShape.FLAT, List.of(), 0, 0, 0, 0, false);

    public Roof withLowWing() {
        return new Roof(shape, gables, mainWall, spanTexels, overhangTexels, depthTexels, true);
    }
}
