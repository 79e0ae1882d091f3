package org.rowhome.citygen.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/**
 * A stretch of a wall that a neighbour stands against, up to a height above the sidewalk.
 *
 * @param basePx the neighbour's underside, where it spans a passage; otherwise 0
 */
public record Abutment(
        int wall,
        int fromTexels,
        int toTexels,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) @JsonSetter(nulls = Nulls.AS_EMPTY)
        int basePx,

        int topPx) {
    public Abutment between(int from, int to, int top) {
        return new Abutment(wall, from, to, basePx, top);
    }
}
