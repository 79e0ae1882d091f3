/** Typed map features. Coordinates are metres east (x) and north (y) of the map's origin; null means untagged. */
@NullMarked
package org.rowhome.ingest.feature;

import org.jspecify.annotations.NullMarked;
