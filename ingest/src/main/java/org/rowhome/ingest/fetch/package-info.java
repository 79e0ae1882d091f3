/** Downloads an area from Overpass, and finds places with Nominatim, within both services' usage rules. */
@NullMarked
package org.rowhome.ingest.fetch;

import org.jspecify.annotations.NullMarked;
