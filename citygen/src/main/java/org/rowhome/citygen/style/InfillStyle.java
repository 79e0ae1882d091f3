package org.rowhome.citygen.style;

import java.util.List;
import java.util.stream.Stream;

/**
 * The rows that are built on unmapped land. Each list is picked from once for a run of houses.
 *
 * @param mainStreet for frontage on a primary or secondary street
 * @param cornerStoreShare of the lots at the end of a row, from 0 to 1
 */
public record InfillStyle(Row street, Row littleStreet, Row mainStreet, double cornerStoreShare) {
    /** {@code shopShare} is of the runs, from 0 to 1. */
    public record Row(List<Double> widthMetres, List<Double> depthMetres, List<Integer> storeys, double shopShare) {
        private static final int MIN_METRES = 3;

        public Row {
            boolean usable = widthMetres != null
                    && depthMetres != null
                    && storeys != null
                    && Stream.of(widthMetres, depthMetres, storeys).noneMatch(List::isEmpty);
            if (!usable
                    || Stream.concat(widthMetres.stream(), depthMetres.stream())
                            .anyMatch(metres -> metres < MIN_METRES)) {
                throw new IllegalArgumentException(
                        "expected lists of widths and depths of 3 m or more, and of storeys");
            }
        }
    }
}
