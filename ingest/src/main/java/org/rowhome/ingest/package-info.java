/** Reads OpenStreetMap files into a {@link org.rowhome.ingest.feature.CityMap}. Start at {@link Ingest}. */
@NullMarked
package org.rowhome.ingest;

import org.jspecify.annotations.NullMarked;
